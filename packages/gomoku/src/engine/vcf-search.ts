import type { PatternBoard } from './pattern-board.js';
import { MAKES_FIVE, MAKES_FOUR, MAKES_FOUR_THREE, shapeIn, WHITE_SIDE } from './patterns.js';
import { FOUR, OPEN_TWO, THREE } from './shapes.js';
import { forkWinLength } from './tactics.js';
import { NO_CELL } from './threat-sets.js';

/** How many fours in a row are tried. */
const MAX_FOURS = 16;
/** Stands for the direction between two cells that no five can join. */
const APART = 4;

/**
 * A quick look for a VCF (victory by continuous fours), which serves as the quiescence search. A
 * win that it finds is certain. It misses those that need a four which builds nothing else, or one
 * unrelated to the four before.
 */
export class VcfSearch {
  /** How many stones the latest search placed. */
  nodes = 0;
  /** The first move of the latest win. */
  move = NO_CELL;

  readonly #board: PatternBoard;
  readonly #attacks: Int32Array;
  readonly #isRenju: boolean;
  #budget = 0;

  constructor(board: PatternBoard) {
    this.#board = board;
    this.#attacks = new Int32Array(MAX_FOURS * board.emptyCount);
    this.#isRenju = board.tables.rule === 'renju';
  }

  /** In how many stones the mover wins, or 0. Neither side may have a four on the board. */
  winLength(budget: number): number {
    this.nodes = 0;
    this.#budget = budget;
    return this.#attack(MAX_FOURS, NO_CELL, 0);
  }

  #attack(foursLeft: number, previous: number, start: number): number {
    const board = this.#board;
    const attacks = this.#attacks;
    const { mover } = board;
    const forksEnd = board.collect(mover, MAKES_FOUR_THREE, attacks, start);
    const end = board.collect(mover, MAKES_FOUR, attacks, forksEnd);
    // Any four of White's may have to be blocked on a forbidden point.
    const triesIdle = this.#isRenju && mover === WHITE_SIDE;
    for (let index = start; index < end; index++) {
      const cell = attacks[index]!;
      if (index >= forksEnd) {
        if (previous !== NO_CELL && directionBetween(cell, previous) === APART) continue;
        if (!triesIdle && !this.#leadsOn(cell, start, end)) continue;
      }
      const length = this.#tryFour(foursLeft, cell, end);
      if (length > 0) return length;
    }
    return 0;
  }

  /** Whether a four also makes a three, or a two in line with another of the listed fours. */
  #leadsOn(cell: number, start: number, end: number): boolean {
    const pattern = this.#board.patternAt(this.#board.mover, cell);
    let twos = 0;
    for (let direction = 0; direction < 4; direction++) {
      const shape = shapeIn(pattern, direction);
      if (shape >= THREE && shape !== FOUR) return true;
      if (shape >= OPEN_TWO && shape !== FOUR) twos |= 1 << direction;
    }
    for (let index = start; twos !== 0 && index < end; index++) {
      if ((twos >> directionBetween(cell, this.#attacks[index]!)) & 1) return true;
    }
    return false;
  }

  #tryFour(foursLeft: number, cell: number, start: number): number {
    const board = this.#board;
    const attacker = board.mover;
    if (foursLeft === 0 || this.nodes + 2 > this.#budget) return 0;
    if (board.isForbidden(attacker, cell)) return 0;
    board.makeMove(cell);
    this.nodes++;
    const block = board.find(attacker, MAKES_FIVE);
    let length = 3;
    if (board.count(attacker, MAKES_FIVE) === 1 && !board.isForbidden(attacker ^ 1, block)) {
      board.makeMove(block);
      this.nodes++;
      const rest = this.#afterBlock(foursLeft - 1, cell, start);
      length = rest === 0 ? 0 : rest + 2;
      board.unmakeMove();
    }
    board.unmakeMove();
    if (length > 0) this.move = cell;
    return length;
  }

  #afterBlock(foursLeft: number, previous: number, start: number): number {
    const board = this.#board;
    const { mover } = board;
    const counters = board.count(mover ^ 1, MAKES_FIVE);
    if (counters === 0) return forkWinLength(board) || this.#attack(foursLeft, previous, start);
    // The block has made a four. The attack goes on only if stopping that makes a four as well.
    const cell = board.find(mover ^ 1, MAKES_FIVE);
    if (counters > 1 || board.threatAt(mover, cell) < MAKES_FOUR) return 0;
    return this.#tryFour(foursLeft, cell, start);
  }
}

function directionBetween(first: number, second: number): number {
  const rows = (first >> 5) - (second >> 5);
  const columns = (first & 31) - (second & 31);
  if (first === second || Math.abs(rows) > 4 || Math.abs(columns) > 4) return APART;
  if (rows === 0 || columns === 0) return rows === 0 ? 0 : 1;
  return rows === columns ? 2 : rows === -columns ? 3 : APART;
}
