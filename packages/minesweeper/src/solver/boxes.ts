import type { Clue } from './knowledge.js';

/** Sites that lie next to exactly the same numbers, and so are alike to the count. */
export interface Box {
  readonly sites: number[];
  /** Indexes into the list of clues. */
  readonly clues: number[];
}

/** Zeros, one for each site. A function that borrows it leaves it zeroed. */
export type Scratch = Int32Array;

/** Splits clues into groups that share no site. */
export function connectedGroups(clues: readonly Clue[], scratch: Scratch): Clue[][] {
  const parents = clues.map((_, index) => index);
  const rootOf = (index: number): number => {
    let root = index;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
    return root;
  };
  for (let index = 0; index < clues.length; index++) {
    for (const site of clues[index]!.sites) {
      if (scratch[site] === 0) scratch[site] = index + 1;
      else {
        const [first, second] = [rootOf(scratch[site]! - 1), rootOf(index)];
        parents[Math.max(first, second)] = Math.min(first, second);
      }
    }
  }
  const groups: Clue[][] = [];
  const groupOf: number[] = [];
  for (let index = 0; index < clues.length; index++) {
    const root = rootOf(index);
    groupOf.push(root === index ? groups.push([]) - 1 : groupOf[root]!);
    groups[groupOf[index]!]!.push(clues[index]!);
    for (const site of clues[index]!.sites) scratch[site] = 0;
  }
  return groups;
}

/** Gathers the sites of some clues into boxes. */
export function boxesOf(clues: readonly Clue[], scratch: Scratch): Box[] {
  // Each site walks down a tree, one branch for each clue that it meets. Those that end together
  // are a box, and the way back to the root lists its clues.
  const parent = [0];
  const branch = [-1];
  const newestChild = [0];
  for (let clue = 0; clue < clues.length; clue++) {
    for (const site of clues[clue]!.sites) {
      const node = scratch[site]!;
      if (branch[newestChild[node]!] !== clue) {
        newestChild[node] = parent.push(node) - 1;
        branch.push(clue);
        newestChild.push(0);
      }
      scratch[site] = newestChild[node]!;
    }
  }
  const boxes: Box[] = [];
  const boxAt = newestChild.fill(-1);
  for (const { sites } of clues) {
    for (const site of sites) {
      const leaf = scratch[site]!;
      if (leaf === 0) continue;
      scratch[site] = 0;
      if (boxAt[leaf]! >= 0) boxes[boxAt[leaf]!]!.sites.push(site);
      else {
        const met: number[] = [];
        for (let node = leaf; node !== 0; node = parent[node]!) met.push(branch[node]!);
        boxAt[leaf] = boxes.push({ sites: [site], clues: met }) - 1;
      }
    }
  }
  return boxes;
}

/** Above this many clues, a poor order can cost more than the search for a better one. */
const FEW_CLUES = 24;
const STARTS_TRIED = 6;

/** Orders boxes so that few clues are half filled at any time: the work is exponential in that. */
export function orderBoxes(boxes: readonly Box[], clueCount: number): readonly Box[] {
  if (boxes.length <= 3) return boxes;
  const boxesOfClue: number[][] = [];
  for (let clue = 0; clue < clueCount; clue++) boxesOfClue.push([]);
  for (let box = 0; box < boxes.length; box++) {
    for (const clue of boxes[box]!.clues) boxesOfClue[clue]!.push(box);
  }
  let best = sweep(boxes, boxesOfClue, 0);
  if (clueCount <= FEW_CLUES) return best.order;
  for (let tried = 1; tried < STARTS_TRIED && best.cost > 50 * boxes.length; tried++) {
    const other = sweep(boxes, boxesOfClue, Math.floor((tried * clueCount) / STARTS_TRIED));
    if (other.cost < best.cost) best = other;
  }
  const inRows = boxes.toSorted((first, second) => first.sites[0]! - second.sites[0]!);
  return costOf(inRows, boxesOfClue) < best.cost ? inRows : best.order;
}

/** A rough count of the states that an order leads to. */
function costOf(order: readonly Box[], boxesOfClue: readonly number[][]): number {
  const placed = boxesOfClue.map(() => 0);
  let halfFilled = 0;
  let cost = 0;
  for (const box of order) {
    for (const clue of box.clues) {
      if (placed[clue]!++ === 0) halfFilled++;
      if (placed[clue] === boxesOfClue[clue]!.length) halfFilled--;
    }
    cost += 2 ** halfFilled;
  }
  return cost;
}

/** Always finishes the half-filled clue that has the fewest boxes to go. */
function sweep(
  boxes: readonly Box[],
  boxesOfClue: readonly number[][],
  start: number,
): { order: Box[]; cost: number } {
  const toGo = boxesOfClue.map((own) => own.length);
  const isPlaced = boxes.map(() => false);
  const halfFilled: number[] = [];
  const order: Box[] = [];
  let untouched = start;
  while (order.length < boxes.length) {
    let next = -1;
    let kept = 0;
    for (const clue of halfFilled) {
      if (toGo[clue] === 0) continue;
      halfFilled[kept++] = clue;
      if (next < 0 || toGo[clue]! < toGo[next]!) next = clue;
    }
    while (halfFilled.length > kept) halfFilled.pop();
    if (next < 0) {
      while (toGo[untouched] === 0) untouched = (untouched + 1) % toGo.length;
      next = untouched;
    }
    for (const box of boxesOfClue[next]!) {
      if (isPlaced[box]) continue;
      isPlaced[box] = true;
      order.push(boxes[box]!);
      for (const clue of boxes[box]!.clues) {
        if (toGo[clue]!-- === boxesOfClue[clue]!.length) halfFilled.push(clue);
      }
    }
  }
  return { order, cost: toGo.length > FEW_CLUES ? costOf(order, boxesOfClue) : 0 };
}
