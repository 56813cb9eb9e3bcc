import { balance, balanceCost, type Interior } from './balance.js';
import { connectedGroups, type Scratch } from './boxes.js';
import type { Budget } from './budget.js';
import { buildDiagram, type Diagram } from './diagram.js';
import type { Clue } from './knowledge.js';
import { boxChances, logScaleOf, spreadOf, tallyOf, type Tally } from './tally.js';
import type { Spread } from './weights.js';

/** Below this overlap, weights that were raised to the floor could show in the answer. */
const POOR_OVERLAP = 1e-40;
const MAX_LOG_TILT = 16;
const TILT_HALVINGS = 14;

/** Clues to be met, with a number of mines among a number of unknown sites. */
export interface Puzzle {
  readonly clues: readonly Clue[];
  readonly unknownCount: number;
  readonly minesLeft: number;
}

/** Clues that are linked by the sites they share. */
export interface Region {
  readonly tally: Tally;
  readonly spread: Spread;
  /** The chance of a mine on a site of each box. */
  readonly chances: readonly number[];
}

/** The count of all the layouts of a puzzle. */
export interface Census {
  readonly regions: readonly Region[];
  readonly interior: Interior;
  readonly interiorChance: number;
  /** The logarithm of the number of layouts. */
  readonly logLayouts: number;
  /** If false, some clues were left out. A chance of 0 or 1 is still a proof. */
  readonly exact: boolean;
}

/** The diagram of each group of linked clues that the budget reaches, and whether that is all. */
export function diagramsOf(
  clues: readonly Clue[],
  scratch: Scratch,
  budget: Budget,
): [Diagram[], boolean] {
  // Small groups come first, so that one tangle does not starve them.
  const groups = connectedGroups(clues, scratch).sort((one, other) => one.length - other.length);
  const diagrams: Diagram[] = [];
  for (const group of groups) {
    const diagram = buildDiagram(group, scratch, budget);
    if (diagram === 'over-budget') return [diagrams, false];
    diagrams.push(diagram);
  }
  return [diagrams, true];
}

/** The tilt at which the regions and the interior, left to themselves, expect the mines there are. */
function centredTilt(diagrams: readonly Diagram[], { size, minesLeft }: Interior): number {
  let logTilt = 0;
  for (let halving = 1; halving <= TILT_HALVINGS; halving++) {
    const tilt = Math.exp(logTilt);
    let expected = (size * tilt) / (1 + tilt);
    for (const diagram of diagrams) {
      const { fewest, weights } = spreadOf(tallyOf(diagram, tilt));
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      expected += fewest + weights.reduce((sum, weight, extra) => sum + weight * extra, 0) / total;
    }
    logTilt += ((expected < minesLeft ? 1 : -1) * MAX_LOG_TILT) / 2 ** halving;
  }
  return Math.exp(logTilt);
}

/** Counts the layouts of a puzzle, or returns `undefined` if it has none. */
export function takeCensus(puzzle: Puzzle, scratch: Scratch, budget: Budget): Census | undefined {
  const { unknownCount, minesLeft } = puzzle;
  if (minesLeft < 0 || minesLeft > unknownCount) return undefined;
  const allowance = Math.max(budget.left, 0);
  const [diagrams, isWhole] = diagramsOf(puzzle.clues, scratch, budget);
  if (diagrams.some((diagram) => diagram.ends.length === 0)) return undefined;

  const tilt = (minesLeft + 1) / (unknownCount - minesLeft + 1);
  let tallies = diagrams.map((diagram) => tallyOf(diagram, tilt));
  let spreads = tallies.map((tally) => spreadOf(tally));
  // The regions that were counted are worth balancing even when another used up the budget.
  while (balanceCost(spreads) > allowance) {
    tallies.length = spreads.length = spreads.length >> 1;
  }
  budget.left -= balanceCost(spreads);
  const size = tallies.reduce((left, { diagram }) => left - diagram.siteCount, unknownCount);
  let interior = { size, minesLeft, tilt };
  let shares = balance(spreads, interior);
  if (shares !== undefined && shares.overlap < POOR_OVERLAP) {
    const kept = diagrams.slice(0, tallies.length);
    interior = { size, minesLeft, tilt: centredTilt(kept, interior) };
    tallies = kept.map((diagram) => tallyOf(diagram, interior.tilt));
    spreads = tallies.map((tally) => spreadOf(tally));
    shares = balance(spreads, interior);
  }
  if (shares === undefined) return undefined;

  const { outside, interiorChance, logWeight, overlap } = shares;
  const logScale = tallies.reduce((sum, tally) => sum + logScaleOf(tally), 0);
  return {
    regions: tallies.map((tally, index) => ({
      tally,
      spread: spreads[index]!,
      chances: boxChances(tally, outside[index]!),
    })),
    interior,
    interiorChance,
    logLayouts: logWeight - logScale - minesLeft * Math.log(interior.tilt),
    exact: isWhole && tallies.length === diagrams.length && overlap >= POOR_OVERLAP,
  };
}

/** The logarithm of the number of layouts in which some unknown sites are as given. */
export function logLayoutsWith(
  puzzle: Puzzle,
  { safe, mines }: { readonly safe: readonly number[]; readonly mines: readonly number[] },
  scratch: Scratch,
  budget: Budget,
): number | 'over-budget' {
  const fixed = [
    ...safe.map((site) => ({ site, sites: [site], needs: 0 })),
    ...mines.map((site) => ({ site, sites: [site], needs: 1 })),
  ];
  const census = takeCensus({ ...puzzle, clues: [...puzzle.clues, ...fixed] }, scratch, budget);
  if (census === undefined) return -Infinity;
  return census.exact ? census.logLayouts : 'over-budget';
}
