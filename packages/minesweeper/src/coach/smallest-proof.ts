import type { Analysis } from '../solver/analysis.js';
import { EDGE, type DecisionDiagram } from '../solver/decision-diagram.js';
import { KNOWN_MINE, type Clue } from '../solver/knowledge.js';
import type { Facts, Prover } from '../solver/prover.js';

/** Nobody reads a longer proof number by number, so it need not be the very shortest. */
const MAX_SEARCHED_SIZE = 16;
/**
 * With the mine count any number may matter, so only this few can be tried in every combination.
 */
const MAX_COMBINED_CLUES = 16;
/** The part of the budget that is kept from the search, for the proof to fall back on. */
const RESERVED_SHARE = 0.8;

/** A claim about a site, and numbers that prove it. */
export interface Proof {
  readonly site: number;
  readonly isMine: boolean;
  readonly clues: readonly Clue[];
  readonly usesMineCount: boolean;
  readonly smallest: boolean;
}

/** The clues that touch each site. */
export function cluesBySite(clues: readonly Clue[]): Map<number, Clue[]> {
  const bySite = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const site of clue.sites) bySite.set(site, [...(bySite.get(site) ?? []), clue]);
  }
  return bySite;
}

/** Adds to the facts the layout of a diagram that differs least from a reference. */
function addNearestLayout(diagram: DecisionDiagram, reference: Facts, facts: Facts): void {
  const { boxes, edges, firstEdge, fewest } = diagram;
  const distance = fewest.map((_, node) => (node === 0 ? 0 : Infinity));
  const arrival = fewest.map(() => 0);
  boxes.forEach(({ sites }, box) => {
    const held = sites.filter((site) => reference.get(site)).length;
    for (let edge = firstEdge[box]!; edge < firstEdge[box + 1]!; edge += EDGE) {
      const to = edges[edge + 1]!;
      const through = distance[edges[edge]!]! + Math.abs(edges[edge + 2]! - held);
      if (through >= distance[to]!) continue;
      distance[to] = through;
      arrival[to] = edge;
    }
  });
  for (let box = boxes.length - 1, node = fewest.length - 1; box >= 0; box--) {
    const edge = arrival[node]!;
    const wasMine = (site: number): number => (reference.get(site) ? 1 : 0);
    boxes[box]!.sites.toSorted((one, other) => wasMine(other) - wasMine(one)).forEach(
      (site, place) => facts.set(site, place < edges[edge + 2]!),
    );
    node = edges[edge]!;
  }
}

/**
 * Finds the fewest numbers that prove a claim. While a set of numbers falls short, some layout
 * meets them and defies the claim; any proof must add a number that this layout breaks. The layout
 * is kept near one that meets every number, so that it breaks few and the search stays narrow.
 */
export class ProofSearch {
  readonly #prover: Prover;
  readonly #touching: Map<number, Clue[]>;
  /** A layout that meets every number, unless the count ran out of budget. */
  readonly #reference: Facts | undefined;
  readonly #reserve: number;

  constructor(prover: Prover, { knowledge, counts }: Analysis) {
    this.#prover = prover;
    this.#touching = cluesBySite(prover.clues);
    this.#reserve = prover.budget.left * RESERVED_SHARE;
    if (!counts.exact) return;
    this.#reference = new Map(knowledge.sitesThatAre(KNOWN_MINE).map((site) => [site, true]));
    for (const { forward } of counts.components)
      addNearestLayout(forward.diagram, new Map(), this.#reference);
  }

  /** The smallest proof of any one of the sites, all of which are known to have a proof. */
  find(sites: readonly number[], isMine: boolean, usesMineCount: boolean): Proof {
    const prover = this.#prover;
    const canSearch = !usesMineCount || prover.clues.length <= MAX_COMBINED_CLUES;
    let size = 0;
    for (; canSearch && size <= MAX_SEARCHED_SIZE; size++) {
      for (const site of sites) {
        const claim = { site, isMine, usesMineCount, clues: [], smallest: true };
        const proof = this.#extend(claim, size, new Set());
        if (proof !== undefined) return proof;
      }
      if (prover.budget.left < this.#reserve) break;
    }
    const site = sites[0]!;
    const clues = prover.shrink(prover.nearestTo(site), new Map([[site, !isMine]]), usesMineCount);
    return { site, isMine, usesMineCount, clues, smallest: clues.length <= size };
  }

  #extend(partial: Proof, size: number, tried: ReadonlySet<Clue>): Proof | undefined {
    if (this.#prover.budget.left < this.#reserve) return undefined;
    const additions = this.#additions(partial);
    if (additions === 'proven') return partial;
    if (partial.clues.length === size) return undefined;
    const triedHere = new Set(tried);
    for (const clue of additions) {
      if (triedHere.has(clue)) continue;
      triedHere.add(clue);
      const proof = this.#extend({ ...partial, clues: [...partial.clues, clue] }, size, triedHere);
      if (proof !== undefined) return proof;
    }
    return undefined;
  }

  /** Clues of which any proof that grows from these must have one. */
  #additions({ site, isMine, clues, usesMineCount }: Proof): readonly Clue[] | 'proven' {
    const prover = this.#prover;
    const layout: Facts = new Map([[site, !isMine]]);
    if (usesMineCount) return prover.refutes(clues, layout, true) ? 'proven' : prover.clues;
    const diagrams = prover.diagrams(clues, layout);
    if (diagrams === 'refuted') return 'proven';
    if (diagrams === 'over-budget') return [];
    const reference = this.#reference;
    for (const diagram of diagrams) addNearestLayout(diagram, reference ?? layout, layout);
    if (reference === undefined)
      return [...layout.keys()].flatMap((own) => this.#touching.get(own) ?? []);
    const surplus = new Map<Clue, number>();
    for (const [changed, hasMine] of layout) {
      if (hasMine === (reference.get(changed) ?? false)) continue;
      for (const clue of this.#touching.get(changed) ?? []) {
        surplus.set(clue, (surplus.get(clue) ?? 0) + (hasMine ? 1 : -1));
      }
    }
    return [...surplus.keys()].filter((clue) => surplus.get(clue) !== 0);
  }
}
