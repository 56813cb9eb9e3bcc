import { boxesOf, orderBoxes, type Box, type Scratch } from './boxes.js';
import type { Budget } from './budget.js';
import type { Clue } from './knowledge.js';
import { manyZeros, NumberList, type Numbers, type ReadonlyNumbers } from './numbers.js';

/** The `needs` of a clue that is only watched: any count will do, and each gets its own end. */
export const WATCHED = 15;
/** An edge is three numbers: from, to, and the mines that it puts in its box. */
export const EDGE = 3;

/** The mines so far of each half-filled clue take four bits of a state's key. */
const SLOTS_PER_WORD = 7;
/** What an edge costs to make, beside the sums that later run along it. */
const EDGE_COST = 12;
/** A layer that cannot grow past this is searched faster than it is hashed. */
const SMALL_LAYER = 32;

/**
 * Every way to meet some clues, as paths through a layered graph. Layer by layer, a path chooses
 * how many mines a box holds. Paths that leave the unfinished clues in the same state meet in one
 * node, so the graph is small even when the paths are beyond counting. Node 0 is the start.
 */
export interface DecisionDiagram {
  readonly clues: readonly Clue[];
  readonly boxes: readonly Box[];
  readonly siteCount: number;
  readonly edges: ReadonlyNumbers;
  /** Where the edges of each box begin, and at last where they end. */
  readonly firstEdge: readonly number[];
  /** Where the nodes before each box begin, then the ends, and at last the number of nodes. */
  readonly firstNode: readonly number[];
  /** The fewest mines on a path to each node. */
  readonly fewest: ReadonlyNumbers;
  /** Each node has a run of entries, one for each count from its fewest mines to its most. */
  readonly firstEntry: ReadonlyNumbers;
  /** The count of the watched clue at each end. No ends: the clues conflict. */
  readonly ends: readonly number[];
}

/** Gives each clue a place in the key from its first box to its last, and counts the places. */
function assignSlots(boxes: readonly Box[], clues: readonly Clue[]): [number[], number] {
  const slots = clues.map(() => -1);
  const toGo = clues.map((clue) => clue.sites.length);
  const free: number[] = [];
  let count = 0;
  for (const box of boxes) {
    for (const clue of box.clues) if (slots[clue]! < 0) slots[clue] = free.pop() ?? count++;
    for (const clue of box.clues) {
      toGo[clue]! -= box.sites.length;
      if (toGo[clue] === 0 && clues[clue]!.needs !== WATCHED) free.push(slots[clue]!);
    }
  }
  return [slots, count];
}

class Builder {
  readonly edges = new NumberList();
  readonly fewest = new NumberList();
  readonly most = new NumberList();
  readonly #clues: readonly Clue[];
  readonly #slots: number[];
  readonly #words: number;
  /** The sites of each clue that no box has covered yet. */
  readonly #room: number[];
  /** The keys of the newest layer, one after another. */
  #keys = new NumberList();
  /** What each mine in the current box adds to a key, and what its finished clues take away. */
  readonly #perMine: number[] = [];
  readonly #finished: number[] = [];

  constructor(boxes: readonly Box[], clues: readonly Clue[]) {
    const [slots, count] = assignSlots(boxes, clues);
    this.fewest.push(0);
    this.most.push(0);
    this.#clues = clues;
    this.#slots = slots;
    this.#words = Math.max(1, Math.ceil(count / SLOTS_PER_WORD));
    this.#room = clues.map((clue) => clue.sites.length);
    for (let word = 0; word < this.#words; word++) {
      this.#keys.push(0);
      this.#perMine.push(0);
      this.#finished.push(0);
    }
  }

  /** What the watched clue has counted at each node of the newest layer. */
  watchedCounts(): number[] {
    const counts: number[] = [];
    const watched = this.#clues.findIndex((clue) => clue.needs === WATCHED);
    for (let key = 0; key < this.#keys.length; key += this.#words) {
      counts.push(watched < 0 ? 0 : this.#minesSoFar(this.#keys.items, key, watched));
    }
    return counts;
  }

  /** Adds the layer that follows a box, unless the budget runs out. */
  addLayer(box: Box, budget: Budget): void {
    const { edges, fewest, most } = this;
    const words = this.#words;
    const { items: keys, length } = this.#keys;
    const size = box.sites.length;
    const firstNew = fewest.length;
    const bound = (length / words) * (size + 1);
    const table = bound > SMALL_LAYER ? new Int32Array(2 << (32 - Math.clz32(bound))) : undefined;
    this.#enter(box);
    this.#keys = new NumberList();
    let from = firstNew - length / words;
    for (let key = 0; key < length && budget.left >= 0; key += words, from++) {
      let least = 0;
      let greatest = size;
      for (const clue of box.clues) {
        const { needs } = this.#clues[clue]!;
        if (needs === WATCHED) continue;
        const missing = needs - this.#minesSoFar(keys, key, clue);
        greatest = Math.min(greatest, missing);
        least = Math.max(least, missing - this.#room[clue]!);
      }
      for (let mines = least; mines <= greatest; mines++) {
        const to = firstNew + this.#nodeAfter(keys, key, mines, table);
        if (to === fewest.length) {
          fewest.push(fewest.items[from]! + mines);
          most.push(most.items[from]! + mines);
        } else {
          fewest.items[to] = Math.min(fewest.items[to]!, fewest.items[from]! + mines);
          most.items[to] = Math.max(most.items[to]!, most.items[from]! + mines);
        }
        edges.push(from);
        edges.push(to);
        edges.push(mines);
        budget.left -= EDGE_COST + words + most.items[from]! - fewest.items[from]!;
      }
    }
  }

  #minesSoFar(keys: Numbers, key: number, clue: number): number {
    const slot = this.#slots[clue]!;
    const word = (slot / SLOTS_PER_WORD) | 0;
    return (keys[key + word]! >> (4 * (slot - word * SLOTS_PER_WORD))) & 15;
  }

  #enter(box: Box): void {
    for (let word = 0; word < this.#words; word++) this.#perMine[word] = this.#finished[word] = 0;
    for (const clue of box.clues) {
      const slot = this.#slots[clue]!;
      const word = (slot / SLOTS_PER_WORD) | 0;
      const shift = 4 * (slot - word * SLOTS_PER_WORD);
      const { needs } = this.#clues[clue]!;
      this.#room[clue]! -= box.sites.length;
      this.#perMine[word]! += 1 << shift;
      if (this.#room[clue] === 0 && needs !== WATCHED) this.#finished[word]! += needs << shift;
    }
  }

  /** The place in the new layer of the state that some mines lead to. It is added if it is new. */
  #nodeAfter(keys: Numbers, key: number, mines: number, table?: Int32Array): number {
    const words = this.#words;
    const next = this.#keys;
    const newest = next.length;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      const value = keys[key + word]! + mines * this.#perMine[word]! - this.#finished[word]!;
      next.push(value);
      hash = Math.imul(hash ^ value, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let found = 0;
    if (table === undefined) {
      while (!this.#sameKey(found, newest)) found += words;
    } else {
      let place = hash & (table.length - 1);
      while (table[place] !== 0 && !this.#sameKey(table[place]! - 1, newest)) {
        place = (place + 1) & (table.length - 1);
      }
      if (table[place] === 0) table[place] = newest + 1;
      found = table[place]! - 1;
    }
    if (found !== newest) next.length = newest;
    return (found / words) | 0;
  }

  #sameKey(first: number, second: number): boolean {
    const keys = this.#keys.items;
    for (let word = 0; word < this.#words; word++) {
      if (keys[first + word] !== keys[second + word]) return false;
    }
    return true;
  }
}

/** The diagram of some clues, each with at least one site, or `'over-budget'`. */
export function buildDiagram(
  clues: readonly Clue[],
  scratch: Scratch,
  budget: Budget,
): DecisionDiagram | 'over-budget' {
  const boxes = orderBoxes(boxesOf(clues, scratch), clues.length);
  const builder = new Builder(boxes, clues);
  const firstEdge = [0];
  const firstNode = [0, 1];
  let siteCount = 0;
  for (const box of boxes) {
    builder.addLayer(box, budget);
    if (budget.left < 0) return 'over-budget';
    firstEdge.push(builder.edges.length);
    firstNode.push(builder.fewest.length);
    siteCount += box.sites.length;
  }
  const [edges, fewest, most] = [
    builder.edges.finish(),
    builder.fewest.finish(),
    builder.most.items,
  ];
  const firstEntry = manyZeros(fewest.length + 1);
  for (let node = 0; node < fewest.length; node++) {
    firstEntry[node + 1] = firstEntry[node]! + most[node]! - fewest[node]! + 1;
  }
  const ends = builder.watchedCounts();
  return { clues, boxes, siteCount, edges, firstEdge, firstNode, fewest, firstEntry, ends };
}
