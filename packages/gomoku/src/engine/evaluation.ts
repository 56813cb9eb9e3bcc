import type { PatternBoard } from './pattern-board.js';
import { COMBINATIONS, PATTERNS } from './patterns.js';
import { MAX_EVAL, SCORE_SCALE } from './scores.js';
import {
  combinationShapes,
  HIDDEN_UNITS,
  sumTerms,
  termsOf,
  WEIGHT_SCALE,
  type Weights,
} from './weights.js';

/** A double holds two whole accumulators exactly: an odd one, times this, plus the one before. */
const UPPER = 2 ** 26;
const PAIRS = HIDDEN_UNITS / 2;
/** With this, a hidden unit above zero is squared and keeps its scale, and one below gives zero. */
const HALF_STEP = 0.5 / WEIGHT_SCALE;
const POINTS_PER_UNIT = SCORE_SCALE / WEIGHT_SCALE ** 2;

/** The evaluation's weights, laid out for speed. */
export interface ValueTables {
  /**
   * By combination: the pairs of hidden units when it is the mover's, then when it is the
   * opponent's.
   */
  readonly pairs: Float64Array;
  readonly biases: Float64Array;
  readonly outputs: Float64Array;
}

export function createValueTables(weights: Weights): ValueTables {
  const rows = sumTerms(weights.hiddenWeights, combinationShapes().map(termsOf));
  const pairs = new Float64Array(COMBINATIONS * 2 * PAIRS).map(
    (_, index) => rows[2 * index]! + UPPER * rows[2 * index + 1]!,
  );
  const biases = Float64Array.from(weights.biases);
  return { pairs, biases, outputs: Float64Array.from(weights.outputs) };
}

/**
 * The static evaluation: a network of one hidden layer, whose inputs are the combinations on the
 * empty cells. Each side has its own accumulators, for when it is to move. They follow the board's
 * log of changes only when that side's score is asked for, so a leaf pays for one side alone.
 */
export class Evaluation {
  readonly #board: PatternBoard;
  readonly #tables: ValueTables;
  /** By ply, side and pair of hidden units. */
  readonly #accumulators: Float64Array;
  /** By side: its accumulators are right up to this ply. */
  readonly #plies = new Int32Array(2);

  /** The board must have no moves to unmake. */
  constructor(board: PatternBoard, tables: ValueTables) {
    this.#board = board;
    this.#tables = tables;
    this.#accumulators = new Float64Array((board.emptyCount + 1) * 2 * PAIRS);
    for (let cell = 0; cell < board.patterns.length; cell++) {
      if (!board.isEmpty(cell)) continue;
      for (let side = 0; side < 2; side++) {
        const row = board.tables.combinations[side * PATTERNS + board.patternAt(side, cell)]!;
        for (let column = 0; column < 2 * PAIRS; column++) {
          this.#accumulators[column ^ (side * PAIRS)]! += tables.pairs[row * 2 * PAIRS + column]!;
        }
      }
    }
  }

  /** Must be called after unmaking each move that a score has taken in. */
  noteUnmake(): void {
    const { ply } = this.#board;
    const plies = this.#plies;
    plies[0] = Math.min(plies[0]!, ply);
    plies[1] = Math.min(plies[1]!, ply);
  }

  /** How good the position looks for the mover. Neither side may have a four on the board. */
  score(situation: number): number {
    const { ply, mover } = this.#board;
    for (let from = this.#plies[mover]!; from < ply; from++) this.#catchUp(from, mover);
    this.#plies[mover] = ply;
    const { biases, outputs } = this.#tables;
    let total = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      const both = this.#accumulators[(2 * ply + mover) * PAIRS + pair]!;
      const upper = Math.floor(both / UPPER + 0.5);
      const unit = situation * HIDDEN_UNITS + 2 * pair;
      const even = both - UPPER * upper + biases[unit]!;
      total +=
        (pair === 0 ? even : squaredAboveZero(even)) * outputs[unit]! +
        squaredAboveZero(upper + biases[unit + 1]!) * outputs[unit + 1]!;
    }
    return Math.max(-MAX_EVAL, Math.min(MAX_EVAL, total * POINTS_PER_UNIT)) | 0;
  }

  /** Takes one side's accumulators from a ply to the next. Written out, they stay in registers. */
  #catchUp(ply: number, side: number): void {
    const { changes, changeStarts, tables } = this.#board;
    const { combinations } = tables;
    const { pairs } = this.#tables;
    const accumulators = this.#accumulators;
    const blackRole = side << 2;
    const whiteRole = blackRole ^ PAIRS;
    const from = (2 * ply + side) * PAIRS;
    let pair0 = accumulators[from]!;
    let pair1 = accumulators[from + 1]!;
    let pair2 = accumulators[from + 2]!;
    let pair3 = accumulators[from + 3]!;
    const end = changeStarts[ply + 1]!;
    for (let change = changeStarts[ply]!; change < end; change = (change + 3) | 0) {
      const before = changes[(change + 1) | 0]!;
      const after = changes[(change + 2) | 0]!;
      let lost = (combinations[before & 0xffff]! << 3) | blackRole;
      let gained = (combinations[after & 0xffff]! << 3) | blackRole;
      pair0 += pairs[gained]! - pairs[lost]!;
      pair1 += pairs[gained | 1]! - pairs[lost | 1]!;
      pair2 += pairs[gained | 2]! - pairs[lost | 2]!;
      pair3 += pairs[gained | 3]! - pairs[lost | 3]!;
      lost = (combinations[PATTERNS | (before >>> 16)]! << 3) | whiteRole;
      gained = (combinations[PATTERNS | (after >>> 16)]! << 3) | whiteRole;
      pair0 += pairs[gained]! - pairs[lost]!;
      pair1 += pairs[gained | 1]! - pairs[lost | 1]!;
      pair2 += pairs[gained | 2]! - pairs[lost | 2]!;
      pair3 += pairs[gained | 3]! - pairs[lost | 3]!;
    }
    const to = from + 2 * PAIRS;
    accumulators[to] = pair0;
    accumulators[to + 1] = pair1;
    accumulators[to + 2] = pair2;
    accumulators[to + 3] = pair3;
  }
}

function squaredAboveZero(accumulator: number): number {
  return accumulator * (accumulator + Math.abs(accumulator)) * HALF_STEP;
}
