import { FIVE } from '../board.js';

/** What a stone makes along one line. One more stone raises a shape by two places. */
export const NOTHING = 0;
export const OPEN_THREE = 4;
export const FOUR = 5;
export const OPEN_FOUR = 6;
export const WIN = 7;

export const SHAPE_BITS = 3;
export const SHAPE_MASK = 7;

/** The cells of a line that bear on its middle one. The outermost tell a five from an overline. */
export const OFFSETS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5] as const;

/** A line's key has a base-3 digit for each of `OFFSETS`: 0 for empty, `OWN` or `BLOCKED`. */
export const DIGIT_WEIGHTS = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683] as const;
export const OWN = 1;
export const BLOCKED = 2;

const KEYS = 59049;
const UNKNOWN = -1;

/** The shape that a stone makes in the middle of each line, worked out when first asked for. */
export class ShapeTable {
  readonly #shapes = new Int8Array(KEYS).fill(UNKNOWN);
  readonly #overlineWins: boolean;

  constructor(overlineWins: boolean) {
    this.#overlineWins = overlineWins;
  }

  shapeOf(key: number): number {
    const known = this.#shapes[key]!;
    return known === UNKNOWN ? (this.#shapes[key] = this.#classify(key)) : known;
  }

  #classify(key: number): number {
    const length = middleRun(key);
    if (length >= FIVE) return length === FIVE || this.#overlineWins ? WIN : NOTHING;
    let wins = 0;
    let best = NOTHING;
    for (let slot = 0; slot < OFFSETS.length; slot++) {
      if (digitAt(key, slot) !== 0) continue;
      const next = this.shapeOf(key + OWN * DIGIT_WEIGHTS[slot]!);
      if (next === WIN) wins++;
      best = Math.max(best, next - 2);
    }
    return wins > 1 ? OPEN_FOUR : best;
  }
}

function digitAt(key: number, slot: number): number {
  return Math.floor(key / DIGIT_WEIGHTS[slot]!) % 3;
}

function middleRun(key: number): number {
  let length = 1;
  for (let slot = FIVE - 1; slot >= 0 && digitAt(key, slot) === OWN; slot--) length++;
  for (let slot = FIVE; slot < OFFSETS.length && digitAt(key, slot) === OWN; slot++) length++;
  return length;
}
