import { zeros } from './numbers.js';
import { chanceOf, FLOOR, logChoose, rescale, type MineDistribution } from './weights.js';

/** The unknown cells that no number touches, and the mines that all the components share. */
export interface Interior {
  readonly size: number;
  readonly minesLeft: number;
  readonly tilt: number;
}

/** How components that share no number share the mines. */
export interface Combination {
  /** For each distribution, and each count in it, the weight of the rest of the board. */
  readonly outside: readonly (readonly number[])[];
  /** The chance of a mine on a cell of the interior. */
  readonly interiorChance: number;
  /** The logarithm of the total weight, in the units of the distributions. */
  readonly logWeight: number;
  /** The total weight over the largest that it might have been. If tiny, the tilt is a poor one. */
  readonly overlap: number;
}

function convolve(first: readonly number[], second: readonly number[]): number[] {
  const sums = zeros(first.length + second.length - 1);
  for (let index = 0; index < first.length; index++) {
    for (let other = 0; other < second.length; other++) {
      sums[index + other]! += first[index]! * second[other]!;
    }
  }
  return sums;
}

/** For each shift of `inner` along `outer`, the sum of their products. */
function correlate(outer: readonly number[], inner: readonly number[]): number[] {
  const sums = zeros(outer.length - inner.length + 1);
  for (let shift = 0; shift < sums.length; shift++) {
    let sum = 0;
    for (let index = 0; index < inner.length; index++) sum += outer[shift + index]! * inner[index]!;
    sums[shift] = sum;
  }
  rescale(sums);
  return sums;
}

/**
 * The weights of an interior that holds `most` mines, one fewer, and so on, and the logarithm of
 * the largest. They are worked outward from the largest, so that none overflows.
 */
function interiorWeights(
  { size, tilt }: Interior,
  most: number,
  length: number,
): [number[], number] {
  const weights = zeros(length);
  const high = Math.min(most, size);
  const low = Math.max(most - length + 1, 0);
  if (low > high) return [weights, 0];
  const peak = Math.min(Math.max(Math.floor(((size + 1) * tilt) / (1 + tilt)), low), high);
  weights[most - peak] = 1;
  for (let mines = peak + 1; mines <= high; mines++) {
    const ratio = (tilt * (size - mines + 1)) / mines;
    weights[most - mines] = Math.max(weights[most - mines + 1]! * ratio, FLOOR);
  }
  for (let mines = peak - 1; mines >= low; mines--) {
    const ratio = (mines + 1) / (tilt * (size - mines));
    weights[most - mines] = Math.max(weights[most - mines - 1]! * ratio, FLOOR);
  }
  return [weights, logChoose(size, peak) + peak * Math.log(tilt)];
}

/** The steps that {@link combine} takes. */
export function combineCost(distributions: readonly MineDistribution[]): number {
  let length = 1;
  let cost = 0;
  for (const { weights } of distributions) {
    if (weights.length > 1) cost += length * weights.length;
    length += weights.length - 1;
  }
  return cost;
}

/** Shares the mines among components and the interior, or finds that no sharing adds up. */
export function combine(
  distributions: readonly MineDistribution[],
  interior: Interior,
): Combination | undefined {
  const before: (readonly number[])[] = [];
  let convolved = [1];
  let logWeight = 0;
  let most = interior.minesLeft;
  for (const { fewest, weights } of distributions) {
    before.push(convolved);
    most -= fewest;
    if (weights.length === 1) logWeight += Math.log(weights[0]!);
    else {
      convolved = convolve(convolved, weights);
      logWeight -= Math.log(rescale(convolved));
    }
  }
  const [weights, logPeak] = interiorWeights(interior, most, convolved.length);
  let overlap = 0;
  let mine = 0;
  let safe = 0;
  for (let extra = 0; extra < convolved.length; extra++) {
    const weight = convolved[extra]! * weights[extra]!;
    overlap += weight;
    mine += weight * (most - extra);
    safe += weight * (interior.size - most + extra);
  }
  if (overlap === 0) return undefined;

  const outside = distributions.map((): readonly number[] => [1]);
  let after = weights;
  for (let index = distributions.length - 1; index >= 0; index--) {
    const own = distributions[index]!.weights;
    if (own.length === 1) continue;
    outside[index] = correlate(after, before[index]!);
    if (index > 0) after = correlate(after, own);
  }
  logWeight += logPeak + Math.log(overlap);
  return { outside, interiorChance: chanceOf(mine, safe), logWeight, overlap };
}
