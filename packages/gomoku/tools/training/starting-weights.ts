import { SITUATIONS } from '../../src/engine/tactics.js';
import {
  GRADES,
  LANES,
  OFFSETS,
  TERMS,
  URGE_COLUMNS,
  WEIGHT_SCALE,
  type Weights,
} from '../../src/engine/weights.js';

/** By shape, from `DEAD` to `FOUR`: a rough guess, which only has to get self-play started. */
const WORTH = [0, 0, 0, 0, 1, 3, 4, 5, 5, 6, 14, 16, 10];

/** Weights that owe nothing to any game: each shape counts for a fixed amount. */
export function startingWeights(): Weights {
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  const lanes = zeros(TERMS * 2 * LANES);
  const urges = zeros(TERMS * URGE_COLUMNS);
  for (const [shape, worth] of WORTH.entries()) {
    lanes[shape * 2 * LANES] = 11 * worth;
    lanes[shape * 2 * LANES + LANES] = -8 * worth;
    for (let column = 0; column < URGE_COLUMNS; column++) {
      urges[shape * URGE_COLUMNS + column] = (column % 2 === 0 ? 200 : 140) * worth;
    }
  }
  return {
    lanes,
    biases: zeros(SITUATIONS * LANES),
    outputs: zeros(SITUATIONS * LANES).map((_, index) => (index % LANES ? 0 : WEIGHT_SCALE)),
    urges,
    crossings: zeros(SITUATIONS * GRADES * GRADES),
    replies: zeros(SITUATIONS * GRADES * OFFSETS),
    followUps: zeros(SITUATIONS * GRADES * OFFSETS),
  };
}
