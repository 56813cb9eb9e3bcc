/*
 * Two layouts are twins when no cell that is safe in both can tell them apart, so at most one of
 * them can be won. A guess that loses only one twin of each pair costs nothing, and is best made early.
 */
import type { Analysis } from '../solver/analysis.js';
import { KNOWN_MINE, OUTSIDE, UNKNOWN, type Knowledge } from '../solver/knowledge.js';
import { zeros } from '../solver/weights.js';
import type { Lookahead } from './lookahead.js';

/** Patterns that are less likely than this, at a rough guess, are not worth counting. */
const NEGLIGIBLE = 0.004;
const ROUNDING = 1e-9;

/** Where coin tosses are in store. */
export interface Twins {
  /** For each site, the share of layouts that a later toss would lose, and opening it now would not. */
  readonly spared: readonly number[];
  /** The sites that are mines only in layouts that have a twin. */
  readonly unavoidable: readonly number[];
}

/** Mines on `first` with `second` safe, and the reverse, are twins if all of `walls` are mines. */
interface Pattern {
  readonly first: readonly number[];
  readonly second: readonly number[];
  readonly walls: readonly number[];
}

const sitesOf = ({ first, second }: Pattern): number[] => first.concat(second);

/** The unknown sites that would tell two sets of mines apart, or nothing if a safe one does. */
function wallsOf(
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
  const walls: number[] = [];
  for (const [site, change] of difference) {
    if (change === 0 || state[site] === OUTSIDE || state[site] === KNOWN_MINE) continue;
    if (state[site] !== UNKNOWN) return undefined;
    walls.push(site);
  }
  return walls;
}

/** Chains of sites, linked by numbers that say "one of these two". Each has just two states. */
function chains({ knowledge, puzzle }: Analysis): Pattern[] {
  const linked = new Map<number, number[]>();
  for (const { sites } of puzzle.clues) {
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
    const walls = wallsOf(knowledge, first, second);
    if (walls !== undefined) patterns.push({ first, second, walls });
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
    { first: [0], second: [1], walls: beside },
    { first: [0], second: [stride], walls: overAndUnder },
    { first: [0, stride + 1], second: [1, stride], walls: corners },
  ];
}

/** The places where a shape is likely enough to be walled in by mines. */
function placesOf(shape: Pattern, lookahead: Lookahead, sites: readonly number[]): Pattern[] {
  const { chances, analysis } = lookahead;
  const { state } = analysis.knowledge;
  const mines = shape.walls.concat(shape.first);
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

function placed({ first, second, walls }: Pattern, site: number, state: Int16Array): Pattern {
  const place = (offsets: readonly number[]): number[] => offsets.map((offset) => site + offset);
  const unknownWalls = place(walls).filter((wall) => state[wall] === UNKNOWN);
  return { first: place(first), second: place(second), walls: unknownWalls };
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

/** Weighs the patterns that are coin tosses, or may become them. */
export function findTwins(lookahead: Lookahead, sites: readonly number[]): Twins {
  const { chances } = lookahead;
  const spared = zeros(chances.length);
  const unavoidable = new Set<number>();
  for (const pattern of patternsOf(lookahead, sites)) {
    const share = lookahead.chanceThat(pattern.second, pattern.first.concat(pattern.walls));
    const own = sitesOf(pattern);
    for (const site of own) if (share > chances[site]! * (1 - ROUNDING)) unavoidable.add(site);
    // A wall that is opened and proves safe does away with the toss just as well.
    for (const site of own.concat(pattern.walls)) {
      spared[site] = Math.min(spared[site]! + share, chances[site]!);
    }
  }
  return { spared, unavoidable: [...unavoidable] };
}
