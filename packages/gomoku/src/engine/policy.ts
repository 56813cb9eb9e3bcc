import { BOARD_CELLS } from '../board.js';
import type { PatternBoard } from './pattern-board.js';
import { COMBINATIONS } from './patterns.js';
import { SITUATIONS } from './tactics.js';
import {
  combinationShapes,
  GRADES,
  OFFSETS,
  sumTerms,
  termsOf,
  URGE_COLUMNS,
  type Weights,
} from './weights.js';

/** A rated move is its promise above its cell, so that comparing two compares their promise. */
export const CELL_BITS = 10;
export const CELL_MASK = 1023;

const FAR = 5;
/** The bits of a cell's two patterns that are set by any shape from a two upward. */
export const IN_LINE_WITH_A_STONE = 0xcccccccc | 0;
/** The promise of a cell that has none of them. */
const REMOTE = -20_000;

/** Which of the `OFFSETS` lies between two cells. */
export function offsetBetween(first: number, second: number): number {
  const rows = Math.min(FAR, Math.abs((first >> 5) - (second >> 5)));
  const columns = Math.min(FAR, Math.abs((first & 31) - (second & 31)));
  const longer = Math.max(rows, columns);
  return (longer * (longer + 1)) / 2 + Math.min(rows, columns);
}

/** Rates moves before they are searched. A promise is a log-probability times `WEIGHT_SCALE`. */
export class Policy {
  /** By situation, side (the mover first) and combination: the urge, above four bits of grade. */
  readonly #urges = new Int32Array(URGE_COLUMNS * COMBINATIONS);
  /** By the difference of two cells, plus `BOARD_CELLS`. */
  readonly #offsets = new Uint8Array(2 * BOARD_CELLS).fill(OFFSETS - 1);
  readonly #crossings: Int32Array;
  readonly #replies: Int32Array;
  readonly #followUps: Int32Array;

  constructor(weights: Weights) {
    const shapes = combinationShapes();
    const urges = sumTerms(weights.urges, shapes.map(termsOf));
    for (let column = 0; column < 2 * SITUATIONS; column++) {
      for (let combination = 0; combination < COMBINATIONS; combination++) {
        this.#urges[column * COMBINATIONS + combination] =
          (urges[combination * URGE_COLUMNS + column]! << 4) | shapes[combination]![0]!;
      }
    }
    const centre = BOARD_CELLS / 2 + 16;
    for (let cell = 0; cell < BOARD_CELLS; cell++) {
      this.#offsets[BOARD_CELLS + cell - centre] = offsetBetween(cell, centre);
    }
    this.#crossings = Int32Array.from(weights.crossings);
    this.#replies = Int32Array.from(weights.replies);
    this.#followUps = Int32Array.from(weights.followUps);
  }

  /** Turns the first `count` cells of a list into rated moves. */
  rate(
    board: PatternBoard,
    situation: number,
    list: Int32Array,
    count: number,
    waitersLatest: number,
    moversLatest: number,
  ): void {
    const { mover, patterns } = board;
    const { combinations } = board.tables;
    const urges = this.#urges;
    const offsets = this.#offsets;
    const crossings = this.#crossings;
    const replies = this.#replies;
    const followUps = this.#followUps;
    const waiter = mover ^ 1;
    const attacks = 2 * situation * COMBINATIONS;
    const defences = attacks + COMBINATIONS;
    const firstGrade = situation * GRADES;
    const fromWaiters = BOARD_CELLS - waitersLatest;
    const fromMovers = BOARD_CELLS - moversLatest;
    for (let index = 0; index < count; index++) {
      const cell = list[index]!;
      const both = patterns[cell]!;
      let promise = REMOTE;
      if ((both & IN_LINE_WITH_A_STONE) !== 0) {
        const own = combinations[(mover << 16) | ((both >> (mover << 4)) & 0xffff)]!;
        const other = combinations[(waiter << 16) | ((both >> (waiter << 4)) & 0xffff)]!;
        const attack = urges[attacks + own]!;
        const defence = urges[defences + other]!;
        const ownGrade = firstGrade + (attack & 15);
        promise =
          (attack >> 4) +
          (defence >> 4) +
          crossings[ownGrade * GRADES + (defence & 15)]! +
          replies[(firstGrade + (defence & 15)) * OFFSETS + offsets[fromWaiters + cell]!]! +
          followUps[ownGrade * OFFSETS + offsets[fromMovers + cell]!]!;
      }
      list[index] = (promise << CELL_BITS) | cell;
    }
  }
}
