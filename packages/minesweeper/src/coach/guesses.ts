import { checkArray, type Point } from '@grid-games/grid-core';
import type { Board } from '../board.js';
import { createGame, play, type Move } from '../game.js';
import { positionOf } from '../position.js';
import type { SolverOptions } from '../solver/budget.js';
import { judgeMove } from './verdict.js';

/** A move that was not provably safe. */
export interface Guess {
  /** Its index among the moves. */
  readonly move: number;
  readonly type: 'forced-guess' | 'needless-guess' | 'provable-mine';
  /** The cells that it opened. */
  readonly cells: readonly Point[];
  /** The chance that it hit a mine, by what the player could see. */
  readonly probability: number;
}

/** Plays some moves on a board, and lists those that were guesses. The first cell is never one. */
export function findGuesses(
  board: Board,
  moves: readonly Move[],
  options: SolverOptions = {},
): Guess[] {
  checkArray('moves', moves);
  const guesses: Guess[] = [];
  let game = createGame({ board });
  for (const [index, move] of moves.entries()) {
    const verdict = judgeMove(positionOf(game), move, options);
    game = play(game, move);
    if (verdict === undefined || verdict.type === 'safe' || verdict.type === 'first-move') continue;
    const { type, cells, probability } = verdict;
    guesses.push({ move: index, type, cells, probability });
  }
  return guesses;
}
