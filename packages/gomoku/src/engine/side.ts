import { BOARD_CELLS, EMPTY, STEPS, stoneOf, type Board } from '../board.js';
import { foulKind } from '../renju.js';
import type { Colour } from '../rule.js';
import { THREAT_LEVELS, type Ratings } from './ratings.js';
import {
  BLOCKED,
  DIGIT_WEIGHTS,
  OFFSETS,
  OWN,
  SHAPE_BITS,
  SHAPE_MASK,
  type ShapeTable,
} from './shapes.js';

/** How the rule treats one colour. The tables are costly, so an engine keeps them. */
export interface SideRules {
  readonly colour: Colour;
  /** Whether the colour has forbidden points. */
  readonly restricted: boolean;
  readonly shapes: ShapeTable;
  readonly ratings: Ratings;
}

/** What one colour could make on each empty cell, kept up to date as stones come and go. */
export class Side {
  readonly stone: number;
  /** The sum of the values of all empty cells. */
  prospects = 0;

  readonly #board: Board;
  readonly #rules: SideRules;
  readonly #keys = new Int32Array(BOARD_CELLS * STEPS.length);
  readonly #packedShapes = new Uint16Array(BOARD_CELLS);
  readonly #threatCounts = new Int16Array(THREAT_LEVELS);

  constructor(board: Board, cells: readonly number[], rules: SideRules) {
    this.stone = stoneOf(rules.colour);
    this.#board = board;
    this.#rules = rules;
    for (const cell of cells) {
      for (const [direction, step] of STEPS.entries()) {
        let key = 0;
        for (let slot = 0; slot < OFFSETS.length; slot++) {
          key += this.#digit(board[cell + OFFSETS[slot]! * step]!) * DIGIT_WEIGHTS[slot]!;
        }
        this.#keys[cell * STEPS.length + direction] = key;
        this.#packedShapes[cell]! |= rules.shapes.shapeOf(key) << (direction * SHAPE_BITS);
      }
      this.#tally(cell, 1);
    }
  }

  valueAt(cell: number): number {
    return this.#rules.ratings.values[this.#packedShapes[cell]!]!;
  }

  threatAt(cell: number): number {
    return this.#rules.ratings.threats[this.#packedShapes[cell]!]!;
  }

  /** How many empty cells, forbidden ones included, hold a threat of exactly this level. */
  count(threat: number): number {
    return this.#threatCounts[threat]!;
  }

  mayPlay(cell: number): boolean {
    return !this.#rules.restricted || foulKind(this.#board, cell) === undefined;
  }

  /**
   * Takes note of a stone placed (`sign` 1) or lifted (-1). Occupied cells are skipped: stones are
   * lifted in reverse order, so their lines are as they were by the time they are empty again.
   */
  update(cell: number, stone: number, sign: number): void {
    this.#tally(cell, -sign);
    const change = sign * this.#digit(stone);
    for (let direction = 0; direction < STEPS.length; direction++) {
      const shift = direction * SHAPE_BITS;
      for (let slot = 0; slot < OFFSETS.length; slot++) {
        const other = cell - OFFSETS[slot]! * STEPS[direction]!;
        if (this.#board[other] !== EMPTY) continue;
        const key = (this.#keys[other * STEPS.length + direction]! +=
          change * DIGIT_WEIGHTS[slot]!);
        const before = this.#packedShapes[other]!;
        const after =
          (before & ~(SHAPE_MASK << shift)) | (this.#rules.shapes.shapeOf(key) << shift);
        if (after === before) continue;
        this.#tally(other, -1);
        this.#packedShapes[other] = after;
        this.#tally(other, 1);
      }
    }
  }

  #digit(stone: number): number {
    if (stone === EMPTY) return 0;
    return stone === this.stone ? OWN : BLOCKED;
  }

  #tally(cell: number, sign: number): void {
    this.prospects += sign * this.valueAt(cell);
    this.#threatCounts[this.threatAt(cell)]! += sign;
  }
}
