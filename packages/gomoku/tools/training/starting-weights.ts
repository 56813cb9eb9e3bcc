import { SITUATIONS } from '../../src/engine/tactics.js';
import {
  TOP_SHAPES,
  HIDDEN_UNITS,
  OFFSETS,
  TERMS,
  POLICY_COLUMNS,
  WEIGHT_SCALE,
  type Weights,
} from '../../src/engine/weights.js';

/** By shape, from `DEAD` to `FOUR`: a rough guess, which only has to get self-play started. */
const SHAPE_SCORES = [0, 0, 0, 0, 1, 3, 4, 5, 5, 6, 14, 16, 10];

/** Weights that owe nothing to any game: each shape counts for a fixed amount. */
export function startingWeights(): Weights {
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  const hiddenWeights = zeros(TERMS * 2 * HIDDEN_UNITS);
  const policyWeights = zeros(TERMS * POLICY_COLUMNS);
  for (const [shape, score] of SHAPE_SCORES.entries()) {
    hiddenWeights[shape * 2 * HIDDEN_UNITS] = 11 * score;
    hiddenWeights[shape * 2 * HIDDEN_UNITS + HIDDEN_UNITS] = -8 * score;
    for (let column = 0; column < POLICY_COLUMNS; column++) {
      policyWeights[shape * POLICY_COLUMNS + column] = (column % 2 === 0 ? 200 : 140) * score;
    }
  }
  return {
    hiddenWeights,
    biases: zeros(SITUATIONS * HIDDEN_UNITS),
    outputs: zeros(SITUATIONS * HIDDEN_UNITS).map((_, index) =>
      index % HIDDEN_UNITS ? 0 : WEIGHT_SCALE,
    ),
    policyWeights,
    interactions: zeros(SITUATIONS * TOP_SHAPES * TOP_SHAPES),
    counterMoves: zeros(SITUATIONS * TOP_SHAPES * OFFSETS),
    followUps: zeros(SITUATIONS * TOP_SHAPES * OFFSETS),
  };
}
