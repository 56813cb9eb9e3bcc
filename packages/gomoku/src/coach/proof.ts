import type { Point } from '@grid-games/grid-core';
import { pointOf } from '../board.js';
import { PatternBoard } from '../engine/pattern-board.js';
import { BLACK_SIDE, MAKES_FIVE, WHITE_SIDE, type PatternTables } from '../engine/patterns.js';
import { listEmpties } from '../engine/tactics.js';
import type { Game } from '../game.js';
import type { Colour } from '../rule.js';
import { FoursProver, type Fours } from './fours-prover.js';
import type { Steps } from './steps.js';
import { ThreatsProver } from './threats-prover.js';

/** The nodes between two pauses. */
const SLICE = 4000;
const FOURS_SLICE = 16_000;
/** Once there is a win, at most this many more nodes go into looking for a shorter one. */
const SHORTENING = { fours: 20_000, threats: 200_000 };
/** The share of a budget that a win by fours may take before threats are tried. */
const FOURS_SHARE = 0.15;

/** What is to be proven. A win by fours needs the attacker to be the side to move. */
export interface Question {
  readonly attacker: Colour;
  readonly by: 'fours' | 'threats';
  readonly maxMoves: number;
  readonly nodes: number;
}

/** A win with both sides' stones, the certainty that there is none, or neither. */
export type Answer = (
  { readonly type: 'win'; readonly line: Point[] } | { readonly type: 'none' | 'unknown' }
) & {
  /** Where the defender is to move: what stopped the attack, or else stopped any quicker win. */
  readonly defence: Point | undefined;
};

interface Win {
  readonly length: number;
  /** Both sides' cells before the closing fours. */
  readonly cells: readonly number[];
  readonly fours: Fours;
}

/** Looks for a forced win, and then for a shorter one. */
export function* prove(tables: PatternTables, game: Game, question: Question): Steps<Answer> {
  const board = new PatternBoard(tables, game, game.toMove);
  const inquiry = new Inquiry(board, question);
  let win = yield* inquiry.first();
  if (win === undefined) {
    return { type: inquiry.isSpent ? 'unknown' : 'none', defence: inquiry.defence };
  }
  win = yield* inquiry.shorten(win);
  return { type: 'win', line: playOut(board, inquiry.attacker, win), defence: inquiry.defence };
}

class Inquiry {
  readonly attacker: number;
  /** What stopped the latest attack, where the defender is to move. */
  defence: Point | undefined;

  readonly #board: PatternBoard;
  readonly #question: Question;
  readonly #fours: FoursProver;
  #stopAt: number;

  constructor(board: PatternBoard, question: Question) {
    this.attacker = question.attacker === 'black' ? BLACK_SIDE : WHITE_SIDE;
    this.#board = board;
    this.#question = question;
    this.#fours = new FoursProver(board, question.nodes);
    this.#stopAt = question.nodes;
  }

  get isSpent(): boolean {
    return this.#fours.nodes >= this.#stopAt;
  }

  *first(): Steps<Win | undefined> {
    const { by, maxMoves, nodes } = this.#question;
    if (by === 'fours') return yield* this.#byFours(maxMoves, nodes);
    return (
      (yield* this.#byFours(maxMoves, nodes * FOURS_SHARE)) ?? (yield* this.#byThreats(maxMoves))
    );
  }

  *shorten(first: Win): Steps<Win> {
    const { by } = this.#question;
    this.#stopAt = Math.min(this.#stopAt, this.#fours.nodes + SHORTENING[by]);
    for (let win = first; ;) {
      this.defence = undefined;
      const shorter =
        by === 'fours'
          ? yield* this.#byFours(win.length - 1, this.#stopAt - this.#fours.nodes)
          : yield* this.#byThreats(win.length - 1);
      if (shorter === undefined) return win;
      win = shorter;
    }
  }

  *#byFours(maxMoves: number, nodes: number): Steps<Win | undefined> {
    if (this.#board.mover !== this.attacker) return undefined;
    const prover = this.#fours;
    // Each slice starts from the root again, and the memory of failures takes it back to its place.
    for (const stopAt = prover.nodes + nodes; ; yield) {
      const fours = prover.find(maxMoves, Math.min(FOURS_SLICE, stopAt - prover.nodes));
      if (fours) return { length: fours.length + 1, cells: [], fours };
      if (!prover.isCut || prover.nodes >= stopAt) return undefined;
    }
  }

  *#byThreats(maxMoves: number): Steps<Win | undefined> {
    return (yield* this.#search(maxMoves, true)) ?? (yield* this.#search(maxMoves, false));
  }

  *#search(maxMoves: number, isHasty: boolean): Steps<Win | undefined> {
    const claim = { attacker: this.attacker, maxMoves, isHasty, stopAt: this.#stopAt };
    const prover = new ThreatsProver(this.#board, this.#fours, claim);
    while (!prover.isProven && !prover.isRefuted && !this.isSpent) {
      yield;
      prover.advance(SLICE);
    }
    if (prover.isProven) return { length: prover.length, ...prover.mainLine() };
    if (prover.refutation !== undefined) this.defence = pointOf(prover.refutation);
    return undefined;
  }
}

/** Plays a win to its five, with a move for the defender even where nothing helps. */
function playOut(board: PatternBoard, attacker: number, { cells, fours }: Win): Point[] {
  const line = [...cells];
  for (const cell of cells) board.makeMove(cell);
  const list = new Int32Array(board.emptyCount);
  for (let next = 0; ;) {
    const hasFive = board.count(attacker, MAKES_FIVE) > 0;
    const wanted = hasFive ? board.find(attacker, MAKES_FIVE) : fours[next]!;
    let cell = wanted;
    if (board.mover === attacker) {
      if (hasFive) return [...line, wanted].map(pointOf);
      next++;
    } else if (!hasFive || board.isForbidden(board.mover, wanted)) {
      const other = list
        .subarray(0, listEmpties(board, list))
        .find((empty) => !board.isForbidden(board.mover, empty));
      // With every point forbidden, Black's foul ends the game a stone before the five.
      if (other === undefined) return [...line, wanted].map(pointOf);
      cell = other;
    }
    line.push(cell);
    board.makeMove(cell);
  }
}
