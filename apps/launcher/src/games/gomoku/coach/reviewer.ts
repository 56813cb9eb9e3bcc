import type { Review } from '@grid-games/gomoku/engine';
import { announce } from '../../../platform/announce.js';
import { START } from '../../../core/move-log.js';
import { text } from '../messages/index.js';
import type { GomokuTable } from '../rules.js';
import { colourOfSeat } from '../seats.js';
import type { Thinker } from '../thinker.js';

/** A review of one line of the log. Against the computer, it lists the player's mistakes alone. */
export interface LineReview extends Review {
  /** The node that stands for each of `winChances`. */
  readonly nodes: readonly number[];
  /** The node at which the line ended. */
  readonly tip: number;
}

/** Has the line on the board reviewed, and keeps the review while other lines are tried. */
export class Reviewer {
  readonly #table: GomokuTable;
  readonly #thinker: Thinker;
  #progress: number | undefined;
  #review: LineReview | undefined;

  constructor(table: GomokuTable, thinker: Thinker) {
    this.#table = table;
    this.#thinker = thinker;
  }

  /** The share that is done, while a review is being made. */
  get progress(): number | undefined {
    return this.#progress;
  }

  get review(): LineReview | undefined {
    return this.#review;
  }

  /** Whether the line on the board has moves, and is not the one reviewed. */
  get isOffered(): boolean {
    const tip = this.#table.session.log.line.at(-1);
    return this.#progress === undefined && tip !== undefined && tip !== this.#review?.tip;
  }

  start(): void {
    const { session } = this.#table;
    if (!this.isOffered) return;
    const tip = session.log.line.at(-1) ?? START;
    const game = session.stateAt(tip);
    const { computer } = session.setup;
    const nodes = this.#nodesByStones();
    this.#thinker.start<Review, number>({
      work: (engine, report) => engine.review(game, report),
      progress: (share) => (this.#progress = share),
      done: ({ winChances, mistakes: all }) => {
        const mistakes = all.filter(
          ({ colour }) => !computer || colour !== colourOfSeat(game, computer),
        );
        this.#progress = undefined;
        this.#review = { winChances, mistakes, nodes, tip };
        announce(text.reviewed(mistakes.length));
      },
      dropped: () => (this.#progress = undefined),
    });
    this.#progress = 0;
    session.markAssisted();
    this.#table.redraw();
  }

  cancel(): void {
    if (this.#progress !== undefined) this.#thinker.stop();
    this.#table.redraw();
  }

  /** For each number of stones, the node from which the next was played: past any Swap2 choice. */
  #nodesByStones(): number[] {
    const { session } = this.#table;
    const nodes = [START];
    for (const node of session.log.line) {
      const { moves, status } = session.stateAt(node);
      if (status === 'playing' || moves.length === nodes.length) nodes[moves.length] = node;
    }
    return nodes;
  }
}
