import type { Point } from '@grid-games/grid-core';
import type { Advice } from '../engine.worker.js';
import { isComputersTurn, type GomokuTable } from '../rules.js';
import { stoneOf } from '../steps.js';
import type { Thinker } from '../thinker.js';

/** The engine's advice for the position on the board. */
export class Hint {
  readonly #table: GomokuTable;
  readonly #thinker: Thinker;
  #isPending = false;
  #advice: Advice | undefined;

  constructor(table: GomokuTable, thinker: Thinker) {
    this.#table = table;
    this.#thinker = thinker;
  }

  get isOffered(): boolean {
    const { state: game, setup } = this.#table.session;
    return game.status === 'playing' && !isComputersTurn(game, setup);
  }

  get isPending(): boolean {
    return this.#isPending;
  }

  get advice(): Advice | undefined {
    return this.#advice;
  }

  /** `found` is told the point, if the advice is a stone. */
  ask(found?: (at: Point) => void): void {
    const { session } = this.#table;
    const { state: game, setup } = session;
    if (!this.isOffered || this.#isPending) return;
    this.#thinker.start<Advice>({
      work: (engine) => engine.advise(game, setup.puzzle?.moves),
      done: (advice) => {
        this.#isPending = false;
        this.#advice = advice;
        const at = stoneOf(advice);
        if (at) found?.(at);
      },
      dropped: () => (this.#isPending = false),
    });
    this.#isPending = true;
    session.markAssisted();
    this.#table.redraw();
  }

  forget(): void {
    if (this.#isPending) this.#thinker.stop();
    this.#advice = undefined;
  }
}
