import { BOARD_CELLS } from '../board.js';
import type { PatternBoard } from './pattern-board.js';
import { COMBINATIONS } from './patterns.js';
import { SITUATIONS } from './tactics.js';
import {
  combinationShapes,
  TOP_SHAPES,
  OFFSETS,
  sumTerms,
  termsOf,
  POLICY_COLUMNS,
  type Weights,
} from './weights.js';

/** A rated move is its policy score above its cell, so that comparing two compares their scores. */
export const CELL_BITS = 10;
export const CELL_MASK = 1023;

const FAR = 5;
/** The bits of a cell's two patterns that are set by any shape from a two upward. */
export const IN_LINE_WITH_A_STONE = 0xcccccccc | 0;
/** The policy score of a cell that has none of them. */
const REMOTE = -20_000;

/** Which of the `OFFSETS` lies between two cells. */
export function offsetBetween(first: number, second: number): number {
  const rows = Math.min(FAR, Math.abs((first >> 5) - (second >> 5)));
  const columns = Math.min(FAR, Math.abs((first & 31) - (second & 31)));
  const longer = Math.max(rows, columns);
  return (longer * (longer + 1)) / 2 + Math.min(rows, columns);
}

/**
 * Rates moves before they are searched. A policy score is a log-probability times `WEIGHT_SCALE`.
 */
export class Policy {
  /**
   * By situation, side (the mover first) and combination: the policy weight, above four bits of top
   * shape.
   */
  readonly #policyWeights = new Int32Array(POLICY_COLUMNS * COMBINATIONS);
  /** By the difference of two cells, plus `BOARD_CELLS`. */
  readonly #offsets = new Uint8Array(2 * BOARD_CELLS).fill(OFFSETS - 1);
  readonly #interactions: Int32Array;
  readonly #counterMoves: Int32Array;
  readonly #followUps: Int32Array;

  constructor(weights: Weights) {
    const shapes = combinationShapes();
    const policyWeights = sumTerms(weights.policyWeights, shapes.map(termsOf));
    for (let column = 0; column < 2 * SITUATIONS; column++) {
      for (let combination = 0; combination < COMBINATIONS; combination++) {
        this.#policyWeights[column * COMBINATIONS + combination] =
          (policyWeights[combination * POLICY_COLUMNS + column]! << 4) | shapes[combination]![0]!;
      }
    }
    const centre = BOARD_CELLS / 2 + 16;
    for (let cell = 0; cell < BOARD_CELLS; cell++) {
      this.#offsets[BOARD_CELLS + cell - centre] = offsetBetween(cell, centre);
    }
    this.#interactions = Int32Array.from(weights.interactions);
    this.#counterMoves = Int32Array.from(weights.counterMoves);
    this.#followUps = Int32Array.from(weights.followUps);
  }

  /** Turns the first `count` cells of a list into rated moves. */
  rate(
    board: PatternBoard,
    situation: number,
    list: Int32Array,
    count: number,
    opponentsLatest: number,
    moversLatest: number,
  ): void {
    const { mover, patterns } = board;
    const { combinations } = board.tables;
    const policyWeights = this.#policyWeights;
    const offsets = this.#offsets;
    const interactions = this.#interactions;
    const counterMoves = this.#counterMoves;
    const followUps = this.#followUps;
    const opponent = mover ^ 1;
    const attacks = 2 * situation * COMBINATIONS;
    const defences = attacks + COMBINATIONS;
    const firstShape = situation * TOP_SHAPES;
    const fromOpponents = BOARD_CELLS - opponentsLatest;
    const fromMovers = BOARD_CELLS - moversLatest;
    for (let index = 0; index < count; index++) {
      const cell = list[index]!;
      const both = patterns[cell]!;
      let policyScore = REMOTE;
      if ((both & IN_LINE_WITH_A_STONE) !== 0) {
        const own = combinations[(mover << 16) | ((both >> (mover << 4)) & 0xffff)]!;
        const other = combinations[(opponent << 16) | ((both >> (opponent << 4)) & 0xffff)]!;
        const attack = policyWeights[attacks + own]!;
        const defence = policyWeights[defences + other]!;
        const ownShape = firstShape + (attack & 15);
        policyScore =
          (attack >> 4) +
          (defence >> 4) +
          interactions[ownShape * TOP_SHAPES + (defence & 15)]! +
          counterMoves[(firstShape + (defence & 15)) * OFFSETS + offsets[fromOpponents + cell]!]! +
          followUps[ownShape * OFFSETS + offsets[fromMovers + cell]!]!;
      }
      list[index] = (policyScore << CELL_BITS) | cell;
    }
  }
}
