/*
 * Two layouts make a 50/50 when no cell that is safe in both can tell them apart, so at most one of
 * them can be won. A guess that loses only one of each such pair costs nothing, and is best made
 * early.
 */
import type { Analysis } from '../solver/analysis.js';
import { KNOWN_MINE, OUTSIDE, UNKNOWN, type Knowledge } from '../solver/knowledge.js';
import { zeros } from '../solver/numbers.js';
import type { Lookahead } from './lookahead.js';

/** Patterns that are less likely than this, at a rough guess, are not worth counting. */
const NEGLIGIBLE = 0.004;
const ROUNDING = 1e-9;

/** Where 50/50s are in store. */
export interface FiftyFifties {
  /**
   * For each site, the share of layouts that a later 50/50 would lose, and opening it now would
   * not.
   */
  readonly spared: readonly number[];
  /** The sites that are mines only in layouts that are half of a 50/50. */
  readonly unavoidable: readonly number[];
}

/**
 * Mines on `first` with `second` safe, and the reverse, are a 50/50 if all of `separators` are
 * mines.
 */
interface Pattern {
  readonly first: readonly number[];
  readonly second: readonly number[];
  readonly separators: readonly number[];
}

const sitesOf = ({ first, second }: Pattern): number[] => first.concat(second);

/** The unknown sites that would tell two sets of mines apart, or nothing if a safe one does. */
function separatorsOf(
  { state, steps }: Knowledge,
  first: readonly number[],
  second: readonly number[],
): number[] | undefined {
  const difference = new Map<number, number>();
  for (const step of steps) {
    for (const site of first) difference.set(site + step, (difference.get(site + step) ?? 0) + 1);
    for (const site of second) difference.set(site + step, (difference.get(site + step) ?? 0) - 1);
  }
  for (const site of first.concat(second)) difference.delete(site);
  const separators: number[] = [];
  for (const [site, change] of difference) {
    if (change === 0 || state[site] === OUTSIDE || state[site] === KNOWN_MINE) continue;
    if (state[site] !== UNKNOWN) return undefined;
    separators.push(site);
  }
  return separators;
}

/** Chains of sites, linked by numbers that say "one of these two". Each has just two states. */
function chains({ knowledge, constraints }: Analysis): Pattern[] {
  const linked = new Map<number, number[]>();
  for (const { sites } of constraints.clues) {
    if (sites.length !== 2) continue;
    for (const site of sites) linked.set(site, sites.concat(linked.get(site) ?? []));
  }
  const patterns: Pattern[] = [];
  for (const start of linked.keys()) {
    const sides = new Map([[start, true]]);
    const [first, second]: [number[], number[]] = [[], []];
    for (const [site, isFirst] of sides) {
      (isFirst ? first : second).push(site);
      for (const other of linked.get(site)!) if (!sides.has(other)) sides.set(other, !isFirst);
      linked.delete(site);
    }
    // The mine count tells unequal sides apart, and a chain of two is found as a pair.
    if (first.length !== second.length || first.length === 1) continue;
    const separators = separatorsOf(knowledge, first, second);
    if (separators !== undefined) patterns.push({ first, second, separators });
  }
  return patterns;
}

/** A pair across, a pair down and a square, as offsets from the top left site. */
function shapes(stride: number): Pattern[] {
  const [above, below] = [-stride, 2 * stride];
  const beside = [above - 1, -1, stride - 1, above + 2, 2, stride + 2];
  const overAndUnder = [above - 1, above, above + 1, below - 1, below, below + 1];
  const corners = [above - 1, above + 2, below - 1, below + 2];
  return [
    { first: [0], second: [1], separators: beside },
    { first: [0], second: [stride], separators: overAndUnder },
    { first: [0, stride + 1], second: [1, stride], separators: corners },
  ];
}

/** The places where a shape is likely enough to be walled in by mines. */
function placesOf(shape: Pattern, lookahead: Lookahead, sites: readonly number[]): Pattern[] {
  const { chances, analysis } = lookahead;
  const { state } = analysis.knowledge;
  const mines = shape.separators.concat(shape.first);
  const own = sitesOf(shape);
  const patterns: Pattern[] = [];
  for (const site of sites) {
    let likelihood = 1;
    for (let index = 0; index < mines.length && likelihood >= NEGLIGIBLE; index++) {
      if (state[site + mines[index]!] !== OUTSIDE) likelihood *= chances[site + mines[index]!]!;
    }
    if (likelihood < NEGLIGIBLE || !isUnknown(state, site, own)) continue;
    patterns.push(placed(shape, site, state));
  }
  return patterns;
}

function isUnknown(state: Int16Array, site: number, offsets: readonly number[]): boolean {
  return offsets.every((offset) => state[site + offset] === UNKNOWN);
}

function placed({ first, second, separators }: Pattern, site: number, state: Int16Array): Pattern {
  const place = (offsets: readonly number[]): number[] => offsets.map((offset) => site + offset);
  const unknownSeparators = place(separators).filter((separator) => state[separator] === UNKNOWN);
  return { first: place(first), second: place(second), separators: unknownSeparators };
}

function patternsOf(lookahead: Lookahead, sites: readonly number[]): Pattern[] {
  const { analysis } = lookahead;
  const small = shapes(analysis.knowledge.stride).flatMap((shape) =>
    placesOf(shape, lookahead, sites),
  );
  // A square can also be found as a chain, and must not count twice.
  const keyOf = (pattern: Pattern): string => sitesOf(pattern).sort().join();
  const squares = new Set(small.filter(({ first }) => first.length === 2).map(keyOf));
  return small.concat(chains(analysis).filter((chain) => !squares.has(keyOf(chain))));
}

/** Weighs the patterns that are 50/50s, or may become them. */
export function findFiftyFifties(lookahead: Lookahead, sites: readonly number[]): FiftyFifties {
  const { chances } = lookahead;
  const spared = zeros(chances.length);
  const unavoidable = new Set<number>();
  for (const pattern of patternsOf(lookahead, sites)) {
    const share = lookahead.chanceThat(pattern.second, pattern.first.concat(pattern.separators));
    const own = sitesOf(pattern);
    for (const site of own) if (share > chances[site]! * (1 - ROUNDING)) unavoidable.add(site);
    // A separator that is opened and proves safe does away with the 50/50 just as well.
    for (const site of own.concat(pattern.separators)) {
      spared[site] = Math.min(spared[site]! + share, chances[site]!);
    }
  }
  return { spared, unavoidable: [...unavoidable] };
}
