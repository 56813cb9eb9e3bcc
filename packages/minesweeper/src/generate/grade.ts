import { BudgetError, checkPoint, indexOf } from '@grid-games/grid-core';
import { layoutOf, type Board } from '../board.js';
import { MINE } from '../cells.js';
import type { MinesweeperErrorCode } from '../errors.js';
import { budgetOf, type SolverOptions } from '../solver/budget.js';
import type { Reasoning } from '../solver/reasoning.js';
import { Playthrough } from './playthrough.js';

/** The hardest reasoning that a board needs, or `'guess'` if logic alone cannot clear it. */
export type Grade = Reasoning | 'guess';

/**
 * Grades a board from its `start`, which it must have. Throws a `BudgetError` if the budget cannot
 * tell.
 */
export function gradeBoard(board: Board, options: SolverOptions = {}): Grade {
  const layout = layoutOf(board);
  checkPoint('start', board.start, board);
  const start = board.start!;
  const budget = budgetOf(options);
  const limit = budget.left;
  if (layout[indexOf(board, start)] === MINE) return 'guess';
  const playthrough = new Playthrough(board, start, budget);
  playthrough.restart();
  const isClear = playthrough.advance('count');
  // Singles and pairs never stop for the budget, so a grade that needs no more is always sure.
  const isSimple = isClear && ['single', 'pair'].includes(playthrough.hardest);
  if (budget.left >= 0 || isSimple) return isClear ? playthrough.hardest : 'guess';
  const message = `A budget of ${limit} is too small to grade this board.`;
  throw new BudgetError<MinesweeperErrorCode>('work-limit', message, { limit });
}
