import { GridGamesError, type Point } from '@grid-games/grid-core';
import {
  bestMove,
  findClickAdvice,
  findGuesses,
  generateBoard,
  hint,
  judgeMove,
  mineProbabilities,
  spareGuess,
  type BestMove,
  type Board,
  type Position,
} from '@grid-games/minesweeper';
import { serve } from '../../../kit/worker.js';
import { dealBoard } from '../model/deal.js';
import type { RandomSetup } from '../model/rules.js';
import { mistakeIn, patternExercise } from './exercises.js';
import { withLikelyMines } from './likely-mines.js';
import { gradeOf, reviewGame, reviewReplay } from './review.js';

export interface Findings {
  readonly odds: Float64Array;
  readonly exact: boolean;
  /** There is none when only mines are covered. */
  readonly best: BestMove | undefined;
}

function analyse(position: Position): Findings {
  const { cells: odds, exact } = mineProbabilities(position);
  try {
    return { odds, exact, best: bestMove(position, { effort: 'high' }) };
  } catch (error) {
    if (!(error instanceof GridGamesError) || error.code !== 'nothing-to-open') throw error;
    return { odds, exact, best: undefined };
  }
}

function noGuessBoard(setup: RandomSetup & { start: Point }): Board {
  const { width, height, mines, start, grade, maxGrade = grade } = setup;
  const wanted = { width, height, mines, start, noGuess: true, minGrade: grade, maxGrade };
  return dealBoard(setup.seed, (seed) => generateBoard({ ...wanted, seed }));
}

const functions = {
  noGuessBoard,
  spareGuess,
  gradeOf,
  hint,
  judgeMove,
  odds: (position: Position) => mineProbabilities(position).cells,
  analyse,
  reviewGame,
  findGuesses,
  findClickAdvice,
  reviewReplay,
  withLikelyMines,
  patternExercise,
  mistakeIn,
};

export type SolverFunctions = typeof functions;

serve(functions);
