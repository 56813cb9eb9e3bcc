import type { PatternBoard } from './pattern-board.js';
import { COMBINATIONS, PATTERNS } from './patterns.js';
import { MAX_ESTIMATE, SCORE_SCALE } from './scores.js';
import {
  combinationShapes,
  LANES,
  sumTerms,
  termsOf,
  WEIGHT_SCALE,
  type Weights,
} from './weights.js';

/** A double holds two whole-number sums exactly: the waiter's, times this, plus the mover's. */
const UPPER = 2 ** 26;
const MAX_ROWS = 64;
/** Up to this one, the combinations have no shape from a two upward, and so no weights. */
const LAST_BLANK = 34;
/** With this, a lane above zero is squared and keeps its scale, and one below gives zero. */
const HALF_STEP = 0.5 / WEIGHT_SCALE;
const POINTS_PER_UNIT = SCORE_SCALE / WEIGHT_SCALE ** 2;

/** The evaluation's weights, laid out for speed. */
export interface ValueTables {
  /** By combination and lane, for the mover and the waiter in one number. */
  readonly lanes: Float64Array;
  readonly biases: Float64Array;
  readonly outputs: Float64Array;
}

export function createValueTables(weights: Weights): ValueTables {
  const sums = sumTerms(weights.lanes, combinationShapes().map(termsOf));
  const lanes = new Float64Array(COMBINATIONS * LANES).map((_, index) => {
    const asMover = 2 * index - (index % LANES);
    return sums[asMover]! + UPPER * sums[asMover + LANES]!;
  });
  const biases = Float64Array.from(weights.biases);
  return { lanes, biases, outputs: Float64Array.from(weights.outputs) };
}

/**
 * Estimates a position with a network of one hidden layer, whose inputs are the combinations on
 * the empty cells. The sums follow the board's log of changes, and only when a score is asked for.
 */
export class Evaluation {
  readonly #board: PatternBoard;
  readonly #tables: ValueTables;
  /** By ply, side and lane. */
  readonly #sums: Float64Array;
  /** The combinations that a stone took away and, from `MAX_ROWS` on, those that it brought. */
  readonly #rows = new Int32Array(2 * MAX_ROWS);
  /** The sums are right up to this ply. */
  #ply = 0;

  /** The board must have no stones to lift. */
  constructor(board: PatternBoard, tables: ValueTables) {
    this.#board = board;
    this.#tables = tables;
    this.#sums = new Float64Array((board.emptyCount + 1) * 2 * LANES);
    for (let cell = 0; cell < board.patterns.length; cell++) {
      if (!board.isEmpty(cell)) continue;
      for (let side = 0; side < 2; side++) {
        const row = board.tables.combinations[side * PATTERNS + board.patternAt(side, cell)]!;
        for (let lane = 0; lane < LANES; lane++) {
          this.#sums[side * LANES + lane]! += tables.lanes[row * LANES + lane]!;
        }
      }
    }
  }

  /** Must be called after each lift of a stone that a score has taken in. */
  noteLift(): void {
    this.#ply = Math.min(this.#ply, this.#board.ply);
  }

  /** How good the position looks for the mover. Neither side may have a four on the board. */
  score(situation: number): number {
    const { ply, mover } = this.#board;
    for (; this.#ply < ply; this.#ply++) {
      this.#catchUp(this.#ply, 0);
      this.#catchUp(this.#ply, 1);
    }
    const { biases, outputs } = this.#tables;
    const sums = this.#sums;
    const movers = (2 * ply + mover) * LANES;
    const waiters = (2 * ply + (mover ^ 1)) * LANES;
    let total = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const own = sums[movers + lane]!;
      const input =
        own -
        UPPER * Math.floor(own / UPPER + 0.5) +
        Math.floor(sums[waiters + lane]! / UPPER + 0.5) +
        biases[situation * LANES + lane]!;
      const output = lane === 0 ? input : input * (input + Math.abs(input)) * HALF_STEP;
      total += output * outputs[situation * LANES + lane]!;
    }
    return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, total * POINTS_PER_UNIT)) | 0;
  }

  /** Takes one side's sums from a ply to the next. */
  #catchUp(ply: number, side: number): void {
    const { changes, changeStarts, tables } = this.#board;
    const { combinations } = tables;
    const rows = this.#rows;
    const shift = side << 4;
    const table = side << 16;
    const end = changeStarts[ply + 1]!;
    let lostEnd = 0;
    let gainedEnd = MAX_ROWS;
    // Half of the rows are zeros or cancel out. Arithmetic drops them faster than branches would.
    for (let change = changeStarts[ply]!; change < end; change = (change + 3) | 0) {
      const lost = combinations[table | ((changes[change + 1]! >> shift) & 0xffff)]!;
      const gained = combinations[table | ((changes[change + 2]! >> shift) & 0xffff)]!;
      const differs = (0 - (lost ^ gained)) >>> 31;
      rows[lostEnd] = lost;
      rows[gainedEnd] = gained;
      lostEnd += differs & ((LAST_BLANK - lost) >> 31);
      gainedEnd += differs & ((LAST_BLANK - gained) >> 31);
    }
    const from = (2 * ply + side) * LANES;
    const to = from + 2 * LANES;
    this.#addRows(0, lostEnd, -1, from, to);
    this.#addRows(MAX_ROWS, gainedEnd, 1, to, to);
  }

  /** Written out, the eight lanes stay in registers. */
  #addRows(start: number, end: number, sign: number, from: number, to: number): void {
    const { lanes } = this.#tables;
    const rows = this.#rows;
    const sums = this.#sums;
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let sum4 = 0;
    let sum5 = 0;
    let sum6 = 0;
    let sum7 = 0;
    for (let index = start; index < end; index++) {
      const row = rows[index]! << 3;
      sum0 += lanes[row]!;
      sum1 += lanes[row | 1]!;
      sum2 += lanes[row | 2]!;
      sum3 += lanes[row | 3]!;
      sum4 += lanes[row | 4]!;
      sum5 += lanes[row | 5]!;
      sum6 += lanes[row | 6]!;
      sum7 += lanes[row | 7]!;
    }
    sums[to] = sums[from]! + sign * sum0;
    sums[to + 1] = sums[from + 1]! + sign * sum1;
    sums[to + 2] = sums[from + 2]! + sign * sum2;
    sums[to + 3] = sums[from + 3]! + sign * sum3;
    sums[to + 4] = sums[from + 4]! + sign * sum4;
    sums[to + 5] = sums[from + 5]! + sign * sum5;
    sums[to + 6] = sums[from + 6]! + sign * sum6;
    sums[to + 7] = sums[from + 7]! + sign * sum7;
  }
}
