import type { Point } from '@grid-games/grid-core';
import { boardOf, cellAt, type Board } from '@grid-games/minesweeper';
import { job, signal, watch, type Job } from '../../../kit/index.js';
import { dealRandomBoard } from '../model/deal.js';
import { packMines } from '../model/layout.js';
import type { MinesweeperSession } from '../model/rules.js';
import type { Solver } from '../worker/client.js';

/** Lays the mines round the first cell: at once at random, or in the worker for a no-guess board. */
export class MineLaying {
  readonly noGuessBoard: Job<Board>;
  readonly #session: MinesweeperSession;
  /** The cell round which a no-guess board is wanted. */
  readonly #firstCell = signal<Point>();

  constructor(session: MinesweeperSession, solver: Solver, lifetime: AbortSignal) {
    const { setup } = session;
    const noGuess = 'mode' in setup && setup.mode === 'no-guess' && setup;
    this.#session = session;
    this.noGuessBoard = job(
      solver,
      () => noGuess && this.#firstCell.value && { ...noGuess, start: this.#firstCell.value },
      (calls, wanted) => calls.noGuessBoard(wanted),
    );
    watch(
      () => this.noGuessBoard.value.result,
      (board) => this.#lay(board),
      lifetime,
    );
    session.on('navigated', () => (this.#firstCell.value = undefined));
    if (setup.start && session.seatToMove === 'computer') this.layRound(setup.start);
    else if (noGuess && !boardOf(session.state.game)) solver.warmUp();
  }

  layRound(at: Point): void {
    const { state, setup } = this.#session;
    if (!('mode' in setup) || cellAt(state.game, at) === 'flag') return;
    if (setup.mode === 'no-guess') this.#firstCell.value = at;
    else this.#lay(dealRandomBoard(setup, at));
  }

  #lay(board: Board | undefined): void {
    if (board?.start === undefined) return;
    this.#firstCell.value = undefined;
    this.#session.play({ type: 'lay', at: board.start, layout: packMines(board) });
  }
}
