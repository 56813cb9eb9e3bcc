import { FIVE } from '../board.js';
import type { PatternBoard } from '../engine/pattern-board.js';
import {
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_THREE,
  MAKES_WINNING_FOUR,
  shapeIn,
} from '../engine/patterns.js';
import { FOUR, TWO } from '../engine/shapes.js';
import { NO_CELL } from '../engine/threat-sets.js';

/** Short wins are looked for first, since a depth-first search can wander past them. */
const FIRST_LIMITS = [3, 5, 8];
/** More moves than one side can make on any board. */
const NO_LIMIT = 255;
/** An entry is the two words of a hash, and the most moves within which there is no win. */
const ENTRY_WORDS = 3;
const CELL_BITS = 10;
const CELL_MASK = 1023;
const FOLLOW_UP_BONUS = 64;

/** The attacker's fours, of which the last cannot be blocked. It is empty if a five is at hand. */
export type Vcf = readonly number[];

/** Solves VCF (victory by continuous fours): tries every sequence of fours for the side to move. */
export class VcfSolver {
  /** How many stones have been placed, over all searches. */
  nodes = 0;
  /** Whether the latest search ran out of nodes, so that finding nothing proves nothing. */
  isAborted = false;

  readonly #board: PatternBoard;
  readonly #failures: Int32Array;
  readonly #mask: number;
  readonly #lists: Int32Array;
  readonly #line: number[] = [];
  #stopAt = 0;
  /** How often a line has been given up for its length alone. */
  #horizons = 0;

  /** The table of failures is sized for about `expectedNodes`. */
  constructor(board: PatternBoard, expectedNodes: number) {
    const entries = 2 ** Math.min(20, Math.max(10, Math.ceil(Math.log2(expectedNodes)) - 1));
    this.#board = board;
    this.#failures = new Int32Array(ENTRY_WORDS * entries);
    this.#mask = entries - 1;
    this.#lists = new Int32Array(board.emptyCount * ((board.emptyCount >> 1) + 1));
  }

  /** A win within `maxMoves` of the mover's stones, the five included. */
  find(maxMoves: number, budget: number): Vcf | undefined {
    this.#stopAt = this.nodes + budget;
    this.isAborted = false;
    for (let round = 0; ; round++) {
      const limit = Math.min(maxMoves, FIRST_LIMITS[round] ?? Infinity);
      const horizons = this.#horizons;
      if (this.#attack(limit, NO_CELL, 0)) return this.#line.splice(0).reverse();
      if (limit === maxMoves || horizons === this.#horizons || this.#isSpent()) return undefined;
    }
  }

  /** Whether these fours win for the mover. `touched` gathers the cells on which they rely. */
  replay(fours: Vcf, touched?: number[]): boolean {
    const board = this.#board;
    const { mover, ply } = board;
    let wins = board.count(mover, MAKES_FIVE) > 0;
    for (const cell of fours) {
      if (wins || !board.isEmpty(cell) || board.isForbidden(mover, cell)) break;
      this.makeMove(cell);
      const fives = board.collect(mover, MAKES_FIVE, this.#lists, 0);
      touched?.push(cell, ...this.#lists.subarray(0, fives));
      if (fives === 0 || board.count(mover ^ 1, MAKES_FIVE) > 0) break;
      wins = !this.#block() || board.count(mover, MAKES_FIVE) > 0;
    }
    while (board.ply > ply) board.unmakeMove();
    return wins;
  }

  /** Places a stone, and counts it. */
  makeMove(cell: number): void {
    this.#board.makeMove(cell);
    this.nodes++;
  }

  #isSpent(): boolean {
    return (this.isAborted ||= this.nodes >= this.#stopAt);
  }

  /** Blocks the four that the mover faces, unless that is useless or forbidden. */
  #block(): boolean {
    const board = this.#board;
    const attacker = board.mover ^ 1;
    const cell = board.find(attacker, MAKES_FIVE);
    if (board.count(attacker, MAKES_FIVE) > 1 || board.isForbidden(board.mover, cell)) return false;
    this.makeMove(cell);
    return true;
  }

  #attack(movesLeft: number, previous: number, start: number): boolean {
    const board = this.#board;
    if (movesLeft > 0 && board.count(board.mover, MAKES_FIVE) > 0) return true;
    const end = this.#listFours(start);
    if (end === start) return false;
    const failures = this.#failures;
    const { hash } = board;
    const entry = (hash[0]! & this.#mask) * ENTRY_WORDS;
    const isKnown = failures[entry] === hash[0] && failures[entry + 1] === hash[1];
    const failsWithin = isKnown ? failures[entry + 2]! : 1;
    if (failsWithin === NO_LIMIT) return false;
    if (failsWithin >= movesLeft) {
      this.#horizons++;
      return false;
    }
    const horizons = this.#horizons;
    this.#sort(previous, start, end);
    for (let index = start; index < end; index++) {
      if (this.#isSpent()) return false;
      if (this.#tryFour(movesLeft, this.#lists[index]! & CELL_MASK, end)) return true;
    }
    if (this.isAborted) return false;
    failures[entry] = hash[0]!;
    failures[entry + 1] = hash[1]!;
    failures[entry + 2] = horizons === this.#horizons ? NO_LIMIT : Math.min(movesLeft, NO_LIMIT);
    return false;
  }

  #tryFour(movesLeft: number, cell: number, start: number): boolean {
    const board = this.#board;
    if (board.isForbidden(board.mover, cell)) return false;
    this.makeMove(cell);
    let wins = true;
    if (this.#block()) {
      wins = this.#attack(movesLeft - 1, cell, start);
      board.unmakeMove();
    }
    board.unmakeMove();
    if (wins) this.#line.push(cell);
    return wins;
  }

  #listFours(start: number): number {
    const board = this.#board;
    const { mover } = board;
    const counters = board.count(mover ^ 1, MAKES_FIVE);
    if (counters === 0) return listFours(board, this.#lists, start);
    // Against a four, the attack goes on only if the block makes a four as well.
    const cell = board.find(mover ^ 1, MAKES_FIVE);
    if (counters > 1 || board.threatAt(mover, cell) < MAKES_FOUR) return start;
    this.#lists[start] = cell;
    return start + 1;
  }

  #sort(previous: number, start: number, end: number): void {
    const board = this.#board;
    const lists = this.#lists;
    for (let index = start; index < end; index++) {
      const cell = lists[index]!;
      const orderingScore =
        board.threatAt(board.mover, cell) * 2 * FOLLOW_UP_BONUS +
        (areInLine(cell, previous) ? FOLLOW_UP_BONUS : 0) +
        shapeScore(board.patternAt(board.mover, cell), FOUR);
      const rated = (orderingScore << CELL_BITS) | cell;
      let place = index;
      for (; place > start && lists[place - 1]! < rated; place--) lists[place] = lists[place - 1]!;
      lists[place] = rated;
    }
  }
}

/** Writes the cells on which the mover makes a four from `start`, and returns the next index. */
export function listFours(board: PatternBoard, list: Int32Array, start: number): number {
  const winningEnd = board.collect(board.mover, MAKES_WINNING_FOUR, list, start);
  const forksEnd = board.collect(board.mover, MAKES_FOUR_THREE, list, winningEnd);
  return board.collect(board.mover, MAKES_FOUR, list, forksEnd);
}

/** How much a stone builds for later: the sum of its shapes from a two up to, but without, `top`. */
export function shapeScore(pattern: number, top: number): number {
  let sum = 0;
  for (let direction = 0; direction < 4; direction++) {
    const shape = shapeIn(pattern, direction);
    if (shape >= TWO && shape < top) sum += shape;
  }
  return sum;
}

export function areInLine(first: number, second: number): boolean {
  const rows = Math.abs((first >> 5) - (second >> 5));
  const columns = Math.abs((first & 31) - (second & 31));
  return rows < FIVE && columns < FIVE && (rows === columns || rows === 0 || columns === 0);
}
