import type { Point } from '@grid-games/grid-core';
import { boardOf, play, type Board } from '@grid-games/minesweeper';
import { errorText } from '../../../kit/errors.js';
import { packMines } from '../layout.js';
import { text } from '../messages/index.js';
import type { MinesTable, Step } from '../rules.js';
import type { Solver } from '../solver.js';

/** Lays the mines round the first cell: at once at random, or in the worker for a no-guess board. */
export class Dealer {
  readonly #table: MinesTable;
  readonly #solver: Solver;
  readonly #make: (step: Step) => void;
  #busy = false;
  #failure: string | undefined;

  constructor(table: MinesTable, solver: Solver, make: (step: Step) => void) {
    this.#table = table;
    this.#solver = solver;
    this.#make = make;
    const { setup, state } = table.session;
    if ('mode' in setup && setup.mode === 'no-guess' && !boardOf(state.game)) solver.warmUp();
  }

  get busy(): boolean {
    return this.#busy;
  }

  /** Why the last try made no board. */
  get failure(): string | undefined {
    return this.#failure;
  }

  deal(start: Point): void {
    const { session } = this.#table;
    const { setup } = session;
    const lay = (board: Board | undefined): void => {
      this.#busy = false;
      // A redo may have brought a board back meanwhile.
      if (board && !boardOf(session.state.game))
        this.#make({ type: 'lay', at: start, layout: packMines(board) });
      else this.#table.redraw();
    };
    if (!('mode' in setup) || setup.mode !== 'no-guess') {
      lay(boardOf(play(session.state.game, { type: 'reveal', at: start })));
      return;
    }
    this.#busy = true;
    this.#failure = undefined;
    this.#table.redraw();
    const { width, height, mines, seed } = setup;
    this.#solver
      .run((api) => api.generateBoard({ width, height, mines, seed, start, noGuess: true }))
      .then(lay, (error: unknown) => {
        this.#failure = errorText(error, text.errors);
        lay(undefined);
      });
  }
}
