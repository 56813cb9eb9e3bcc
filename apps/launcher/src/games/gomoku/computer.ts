import type { Game } from '@grid-games/gomoku';
import type { Table } from '../../host/contract.js';
import { randomSeed } from '../../host/random-seed.js';
import { Background } from '../../host/workers/background.js';
import type { EngineApi } from './engine.worker.js';
import EngineWorker from './engine.worker.js?worker';
import { isComputersTurn, type Setup, type Step } from './rules.js';
import { placeStone } from './steps.js';

/** Plays the computer's seat. A reply is only ever for the position on the board. */
export class Computer {
  readonly #table: Table<Setup, Game, Step>;
  readonly #engine: Background<EngineApi>;
  /** The node that was last seen on the board. */
  #node: number | undefined;

  constructor(table: Table<Setup, Game, Step>) {
    this.#table = table;
    this.#engine = new Background(() => new EngineWorker(), table.signal);
  }

  get thinking(): boolean {
    return this.#engine.busy;
  }

  /** Drops any thinking about another position. It does not move inside a line that is being reviewed. */
  follow(): void {
    const { log, canRedo } = this.#table.session;
    if (log.cursor === this.#node) return;
    this.#node = log.cursor;
    this.#engine.cancel();
    if (!canRedo) this.move();
  }

  /** Starts on a reply, if it is the computer's turn. */
  move(): void {
    const { session } = this.#table;
    if (this.thinking || !isComputersTurn(session.state, session.setup)) return;
    this.#engine
      .run((engine) => engine.reply(session.state, randomSeed()))
      .then((at) => placeStone(session, at))
      .catch((error: unknown) => {
        this.#table.report(error);
        this.#table.redraw();
      });
  }
}
