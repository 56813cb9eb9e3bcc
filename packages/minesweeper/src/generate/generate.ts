import {
  BudgetError,
  checkBoolean,
  checkChoice,
  checkObject,
  checkPoint,
  createRandom,
  neighbours,
  type Point,
} from '@grid-games/grid-core';
import { checkRandomSetup, layMines, type Board, type RandomSetup } from '../board.js';
import type { MinesweeperErrorCode } from '../errors.js';
import { budgetOf, type SolverOptions } from '../solver/budget.js';
import { reasonings, type Reasoning } from '../solver/reasoning.js';
import { repairBoard } from './no-guess.js';

/** What board to make. The same set-up gives the same board in every release. */
export interface BoardSetup extends RandomSetup, SolverOptions {
  /** The first cell to be opened. */
  readonly start: Point;
  /**
   * Make a board that logic alone clears from the start. A lone number proves nothing, so the start
   * is then a zero whenever the mines leave room, whatever `firstCell` says.
   */
  readonly noGuess?: boolean;
  /** The hardest reasoning that a no-guess board may need. The default, `'count'`, allows any. */
  readonly maxGrade?: Reasoning;
}

/**
 * Lays a board: at random, just as `createGame` would for a first reveal at `start`, or so that it
 * needs no guess. Throws a `BudgetError` rather than return a board that it has not cleared itself.
 */
export function generateBoard(setup: BoardSetup): Board {
  checkObject('setup', setup);
  checkRandomSetup(setup);
  checkPoint('start', setup.start, setup);
  const { width, height, mines, seed, noGuess = false, maxGrade = 'count' } = setup;
  checkBoolean('noGuess', noGuess);
  checkChoice('maxGrade', maxGrade, reasonings);
  const budget = budgetOf(setup);
  const limit = budget.left;
  const start = { x: setup.start.x, y: setup.start.y };
  if (!noGuess) return layMines(setup, start);

  const hasRoom = mines < width * height - neighbours(setup, start, { diagonal: true }).length;
  const laid = layMines({ ...setup, firstCell: hasRoom ? 'opening' : 'safe' }, start);
  // Repairs leave the start's neighbours alone, so without room no effort can help.
  if (!hasRoom) budget.left = 0;
  // The text of this seed decides the boards, and so can never change.
  const board = repairBoard({ ...laid, start }, maxGrade, createRandom(`${seed} mend`), budget);
  if (board !== 'over-budget') return board;
  const message = `No ${width}×${height} board with ${mines} mines and no guess was found within the budget. Try fewer mines.`;
  const details = { field: 'mines', value: mines, limit };
  throw new BudgetError<MinesweeperErrorCode>('no-board-found', message, details);
}
