import { STEPS } from '../board.js';
import { FOUR, OPEN_FOUR, OPEN_THREE, SHAPE_BITS, SHAPE_MASK, WIN } from './shapes.js';

/** How forcing a move is, from its shapes in all four directions. */
export const QUIET = 0;
export const MAKES_FOUR = 1;
/** An open four or two fours: no single reply stops it. */
export const MAKES_TWO_WAYS = 2;
export const MAKES_FIVE = 3;
export const THREAT_LEVELS = 4;

/** By shape: nothing, two, open two, three, open three, four, open four, five. */
const SHAPE_VALUES = [0, 1, 4, 4, 14, 12, 50, 100] as const;
const FOUR_THREE_VALUE = 90;
const DOUBLE_THREE_VALUE = 50;
/** Shapes that cross on a point are worth more than their sum: their product over this. */
const CROSSING_DIVISOR = 6;
const CROSSING_CAP = 14;

/** What a move is worth, looked up by its four shapes packed into one number. */
export interface Ratings {
  readonly values: Int16Array;
  readonly threats: Uint8Array;
}

/** The ratings for one side. A `restricted` side is Black in renju, whose forks are fouls. */
export function createRatings(restricted: boolean): Ratings {
  const combinations = 1 << (SHAPE_BITS * STEPS.length);
  const values = new Int16Array(combinations);
  const threats = new Uint8Array(combinations);
  for (let packed = 0; packed < combinations; packed++) {
    let best = 0;
    let second = 0;
    let sum = 0;
    for (let rest = packed; rest !== 0; rest >>= SHAPE_BITS) {
      const shape = rest & SHAPE_MASK;
      second = Math.max(second, Math.min(best, shape));
      best = Math.max(best, shape);
      sum += SHAPE_VALUES[shape]!;
    }
    const isFoul = restricted && best !== WIN && (second >= FOUR || isDoubleThree(best, second));
    values[packed] = isFoul ? 0 : sum + crossingValue(best, second);
    threats[packed] = threatOf(best, second);
  }
  return { values, threats };
}

function isDoubleThree(best: number, second: number): boolean {
  return best === OPEN_THREE && second === OPEN_THREE;
}

function crossingValue(best: number, second: number): number {
  if (isDoubleThree(best, second)) return DOUBLE_THREE_VALUE;
  if (second >= OPEN_THREE) return FOUR_THREE_VALUE;
  return (Math.min(SHAPE_VALUES[best]!, CROSSING_CAP) * SHAPE_VALUES[second]!) / CROSSING_DIVISOR;
}

function threatOf(best: number, second: number): number {
  if (best === WIN) return MAKES_FIVE;
  if (best === OPEN_FOUR || second === FOUR) return MAKES_TWO_WAYS;
  return best === FOUR ? MAKES_FOUR : QUIET;
}
