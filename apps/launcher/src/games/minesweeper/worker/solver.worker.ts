import { GridGamesError, type Point } from '@grid-games/grid-core';
import {
  bestMove,
  findGuesses,
  formatRawvf,
  generateBoard,
  hint,
  judgeMove,
  mineProbabilities,
  type BestMove,
  type Position,
} from '@grid-games/minesweeper';
import { serve } from '../../../kit/worker.js';
import { dealBoard } from '../model/deal.js';
import type { RandomSetup } from '../model/rules.js';
import { read } from './read.js';
import { gradeOf, reviewGame } from './review.js';

export interface Findings {
  readonly odds: Float64Array;
  readonly exact: boolean;
  /** There is none when only mines are covered. */
  readonly best: BestMove | undefined;
}

function analyse(position: Position): Findings {
  const { cells: odds, exact } = mineProbabilities(position);
  try {
    return { odds, exact, best: bestMove(position) };
  } catch (error) {
    if (!(error instanceof GridGamesError) || error.code !== 'nothing-to-open') throw error;
    return { odds, exact, best: undefined };
  }
}

const functions = {
  noGuessBoard: ({ width, height, mines, seed, start }: RandomSetup & { start: Point }) =>
    dealBoard(seed, (each) =>
      generateBoard({ width, height, mines, seed: each, start, noGuess: true }),
    ),
  gradeOf,
  hint,
  judgeMove,
  odds: (position: Position) => mineProbabilities(position).cells,
  analyse,
  reviewGame,
  findGuesses,
  read,
  formatRawvf,
};

export type SolverFunctions = typeof functions;

serve(functions);
