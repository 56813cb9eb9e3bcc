/*
 * Counts of layouts pass 10³⁰⁸ on large boards, so they are kept as weights. Each mine multiplies a
 * weight by a *tilt*, which is the same for every whole layout and so changes no probability, but
 * which keeps the counts that matter near the largest. Runs of weights are scaled so that the
 * largest is 1, and none that is positive may fall below a floor. Zero thus always means "no
 * layout".
 */
import type { Numbers } from './numbers.js';

/** Two of these, times the eighth power of any tilt, are still far from underflow. */
export const FLOOR = 1e-100;
/** The largest number below 1. */
const ALMOST_ONE = 1 - Number.EPSILON / 2;

/** The weight of the layouts of some component, for each number of mines in it. */
export interface MineDistribution {
  /** The number of mines that the first weight is for. */
  readonly fewest: number;
  readonly weights: readonly number[];
}

/** Scales a run of weights so that the largest is 1, and returns the factor. */
export function rescale(weights: Numbers, start = 0, end = weights.length): number {
  let largest = 0;
  for (let index = start; index < end; index++) {
    if (weights[index]! > largest) largest = weights[index]!;
  }
  if (largest === 0) return 1;
  const factor = 1 / largest;
  for (let index = start; index < end; index++) {
    if (weights[index]! > 0) weights[index] = Math.max(weights[index]! * factor, FLOOR);
  }
  return factor;
}

/** The chance of a mine, from the weights for and against. Only a proof makes it 0 or 1. */
export function chanceOf(mine: number, safe: number): number {
  if (mine === 0) return 0;
  if (safe === 0) return 1;
  return Math.min(Math.max(mine / (mine + safe), Number.MIN_VALUE), ALMOST_ONE);
}

/** The natural logarithm of the number of ways to choose some of `total` things. */
export function logChoose(total: number, chosen: number): number {
  let log = 0;
  let product = 1;
  for (let taken = Math.min(chosen, total - chosen); taken > 0; taken--) {
    product *= (total - taken + 1) / taken;
    if (product < 1e250) continue;
    log += Math.log(product);
    product = 1;
  }
  return log + Math.log(product);
}
