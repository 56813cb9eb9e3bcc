import { COMBINATIONS, DECISIVE, rankOf } from './patterns.js';
import { FOUR, OPEN_FOUR, TWO } from './shapes.js';
import { SITUATIONS } from './tactics.js';

/** The width of the evaluation's hidden layer. The first unit is linear. */
export const HIDDEN_UNITS = 8;
/** A stored weight is this many times its value. */
export const WEIGHT_SCALE = 1024;

/** How many values a combination's strongest shape, its top shape, can have. */
export const TOP_SHAPES = 14;
/** The ways two cells can lie, up to symmetry and with distances over five counted as five. */
export const OFFSETS = 21;

/** The 13 shapes, their 91 pairs and 455 triples, and the decisive combination. */
export const TERMS = 560;
const FIRST_PAIR = 13;
const FIRST_TRIPLE = 104;

/** Everything that is fitted to self-play. docs/engine.md gives the formulas. */
export interface Weights {
  /** By term: a weight for each hidden unit when it is the mover's, then when the opponent's. */
  readonly hiddenWeights: readonly number[];
  /** By situation and hidden unit. */
  readonly biases: readonly number[];
  /** By situation and hidden unit. */
  readonly outputs: readonly number[];
  /** By term and situation: the weight where the mover has it, then where the opponent has. */
  readonly policyWeights: readonly number[];
  /** By situation, the mover's top shape and the opponent's top shape. */
  readonly interactions: readonly number[];
  /** By situation, the opponent's top shape and the offset from the opponent's latest stone. */
  readonly counterMoves: readonly number[];
  /** By situation, the mover's top shape and the offset from the mover's latest stone. */
  readonly followUps: readonly number[];
}

export const POLICY_COLUMNS = 2 * SITUATIONS;

/** The shapes of each combination, from the strongest. */
export function combinationShapes(): number[][] {
  const shapes = new Array<number[]>(COMBINATIONS);
  for (let first = 0; first <= FOUR; first++) {
    for (let second = 0; second <= first; second++) {
      for (let third = 0; third <= second; third++) {
        for (let fourth = 0; fourth <= third; fourth++) {
          shapes[rankOf(first, second, third, fourth)] = [first, second, third, fourth];
        }
      }
    }
  }
  shapes[DECISIVE] = [OPEN_FOUR];
  return shapes;
}

/**
 * The terms whose weights add up to a combination's: each shape, each pair and the strongest
 * three. Sharing them lets a rare combination learn from common ones. A cell that is in line with
 * no stone has none, so that the empty part of a board counts for nothing, whatever its size.
 */
export function termsOf(shapes: readonly number[]): number[] {
  const [first = 0, second = 0, third = 0] = shapes;
  if (first === OPEN_FOUR) return [TERMS - 1];
  if (first < TWO) return [];
  const terms = [...shapes, FIRST_TRIPLE + rankOf(0, first, second, third)];
  for (let index = 1; index < shapes.length; index++) {
    for (let stronger = 0; stronger < index; stronger++) {
      terms.push(FIRST_PAIR + rankOf(0, 0, shapes[stronger]!, shapes[index]!));
    }
  }
  return terms;
}

/** Turns a table with a row for each term into one with a row for each combination. */
export function sumTerms(byTerm: ArrayLike<number>, terms: readonly number[][]): Float64Array {
  const columns = byTerm.length / TERMS;
  const sums = new Float64Array(COMBINATIONS * columns);
  for (let combination = 0; combination < COMBINATIONS; combination++) {
    for (const term of terms[combination]!) {
      for (let column = 0; column < columns; column++) {
        sums[combination * columns + column]! += byTerm[term * columns + column]!;
      }
    }
  }
  return sums;
}
