import { GridGamesError } from '@grid-games/grid-core';
import {
  bestMove,
  formatRawvf,
  generateBoard,
  hint,
  judgeMove,
  mineProbabilities,
  type BestMove,
  type Position,
} from '@grid-games/minesweeper';
import { serve } from '../../host/workers/serve.js';
import { readText } from './read-text.js';
import { gradeOf, guessesIn, reviewGame } from './replay/review.js';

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

const api = {
  generateBoard,
  gradeOf,
  hint,
  judgeMove,
  odds: (position: Position): Float64Array => mineProbabilities(position).cells,
  analyse,
  reviewGame,
  guessesIn,
  readText,
  formatRawvf,
};

export type SolverApi = typeof api;

serve(api);
