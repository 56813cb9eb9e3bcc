import { combine, combineCost, type Interior } from './combine.js';
import { connectedGroups, type Scratch } from './boxes.js';
import type { Budget } from './budget.js';
import { buildDiagram, type DecisionDiagram } from './decision-diagram.js';
import type { Clue } from './knowledge.js';
import {
  boxChances,
  logScaleOf,
  distributionOf,
  forwardPass,
  type ForwardPass,
} from './forward-backward.js';
import type { MineDistribution } from './weights.js';

/** Below this overlap, weights that were raised to the floor could show in the answer. */
const POOR_OVERLAP = 1e-40;
const MAX_LOG_TILT = 16;
const TILT_HALVINGS = 14;

/** Clues to be met, with a number of mines among a number of unknown sites. */
export interface Constraints {
  readonly clues: readonly Clue[];
  readonly unknownCount: number;
  readonly minesLeft: number;
}

/** Clues that are linked by the sites they share. */
export interface Component {
  readonly forward: ForwardPass;
  readonly distribution: MineDistribution;
  /** The chance of a mine on a site of each box. */
  readonly chances: readonly number[];
}

/** The count of all the layouts that meet some constraints. */
export interface LayoutCounts {
  readonly components: readonly Component[];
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
): [DecisionDiagram[], boolean] {
  // Small groups come first, so that one large group does not starve them.
  const groups = connectedGroups(clues, scratch).sort((one, other) => one.length - other.length);
  const diagrams: DecisionDiagram[] = [];
  for (const group of groups) {
    const diagram = buildDiagram(group, scratch, budget);
    if (diagram === 'over-budget') return [diagrams, false];
    diagrams.push(diagram);
  }
  return [diagrams, true];
}

/**
 * The tilt at which the components and the interior, left to themselves, expect the mines there
 * are.
 */
function centredTilt(diagrams: readonly DecisionDiagram[], { size, minesLeft }: Interior): number {
  let logTilt = 0;
  for (let halving = 1; halving <= TILT_HALVINGS; halving++) {
    const tilt = Math.exp(logTilt);
    let expected = (size * tilt) / (1 + tilt);
    for (const diagram of diagrams) {
      const { fewest, weights } = distributionOf(forwardPass(diagram, tilt));
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      expected += fewest + weights.reduce((sum, weight, extra) => sum + weight * extra, 0) / total;
    }
    logTilt += ((expected < minesLeft ? 1 : -1) * MAX_LOG_TILT) / 2 ** halving;
  }
  return Math.exp(logTilt);
}

/** Counts the layouts that meet some constraints, or returns `undefined` if there are none. */
export function countLayouts(
  constraints: Constraints,
  scratch: Scratch,
  budget: Budget,
): LayoutCounts | undefined {
  const { unknownCount, minesLeft } = constraints;
  if (minesLeft < 0 || minesLeft > unknownCount) return undefined;
  const allowance = Math.max(budget.left, 0);
  const [diagrams, isWhole] = diagramsOf(constraints.clues, scratch, budget);
  if (diagrams.some((diagram) => diagram.ends.length === 0)) return undefined;

  const tilt = (minesLeft + 1) / (unknownCount - minesLeft + 1);
  let passes = diagrams.map((diagram) => forwardPass(diagram, tilt));
  let distributions = passes.map((forward) => distributionOf(forward));
  // The components that were counted are worth combining even when another used up the budget.
  while (combineCost(distributions) > allowance) {
    passes.length = distributions.length = distributions.length >> 1;
  }
  budget.left -= combineCost(distributions);
  const size = passes.reduce((left, { diagram }) => left - diagram.siteCount, unknownCount);
  let interior = { size, minesLeft, tilt };
  let combined = combine(distributions, interior);
  if (combined !== undefined && combined.overlap < POOR_OVERLAP) {
    const kept = diagrams.slice(0, passes.length);
    interior = { size, minesLeft, tilt: centredTilt(kept, interior) };
    passes = kept.map((diagram) => forwardPass(diagram, interior.tilt));
    distributions = passes.map((forward) => distributionOf(forward));
    combined = combine(distributions, interior);
  }
  if (combined === undefined) return undefined;

  const { outside, interiorChance, logWeight, overlap } = combined;
  const logScale = passes.reduce((sum, forward) => sum + logScaleOf(forward), 0);
  return {
    components: passes.map((forward, index) => ({
      forward,
      distribution: distributions[index]!,
      chances: boxChances(forward, outside[index]!),
    })),
    interior,
    interiorChance,
    logLayouts: logWeight - logScale - minesLeft * Math.log(interior.tilt),
    exact: isWhole && passes.length === diagrams.length && overlap >= POOR_OVERLAP,
  };
}

/** The logarithm of the number of layouts in which some unknown sites are as given. */
export function logLayoutsWith(
  constraints: Constraints,
  { safe, mines }: { readonly safe: readonly number[]; readonly mines: readonly number[] },
  scratch: Scratch,
  budget: Budget,
): number | 'over-budget' {
  const fixed = [
    ...safe.map((site) => ({ site, sites: [site], needs: 0 })),
    ...mines.map((site) => ({ site, sites: [site], needs: 1 })),
  ];
  const counts = countLayouts(
    { ...constraints, clues: [...constraints.clues, ...fixed] },
    scratch,
    budget,
  );
  if (counts === undefined) return -Infinity;
  return counts.exact ? counts.logLayouts : 'over-budget';
}
