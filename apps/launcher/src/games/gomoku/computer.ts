import { randomSeed } from '../../core/random-seed.js';
import { DEFAULT_LEVEL, isComputersTurn, type GomokuTable } from './rules.js';
import { makeMove } from './steps.js';
import { Thinker } from './thinker.js';

/** Plays the computer's seat. A reply is only ever for the position on the board. */
export class Computer {
  readonly #table: GomokuTable;
  readonly #thinker: Thinker;
  /** In a puzzle, by the node of the player's move: whether the win was still forced after it. */
  readonly #verdicts = new Map<number, boolean | undefined>();
  /** The node that was last seen on the board. */
  #node: number | undefined;

  constructor(table: GomokuTable) {
    this.#table = table;
    this.#thinker = new Thinker(table);
  }

  get thinking(): boolean {
    return this.#thinker.busy;
  }

  /** Whether a puzzle's win is still forced after the reply on the board, if that is known. */
  get isLost(): boolean | undefined {
    const { log } = this.#table.session;
    return log.depth === 0 ? undefined : this.#verdicts.get(log.entry(log.cursor).parent);
  }

  /** Drops any thinking about another position. It does not move inside a line that is being reviewed. */
  follow(): void {
    const { log, canRedo } = this.#table.session;
    if (log.cursor === this.#node) return;
    this.#node = log.cursor;
    this.#thinker.stop();
    if (!canRedo) this.move();
  }

  /** Starts on a reply, if it is the computer's turn. */
  move(): void {
    const { session } = this.#table;
    const { state: game, setup, log } = session;
    if (this.thinking || session.isFull || !isComputersTurn(game, setup)) return;
    this.#thinker.start({
      work: (engine) =>
        setup.puzzle
          ? engine.defend(game)
          : engine.reply(game, setup.level ?? DEFAULT_LEVEL, randomSeed()),
      done: ({ move, isLost }) => {
        this.#verdicts.set(log.cursor, isLost);
        makeMove(session, move);
        // In Swap2 it has several moves in a row.
        this.move();
      },
    });
  }
}
