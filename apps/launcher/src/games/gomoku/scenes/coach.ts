import { colourOf, type Game } from '@grid-games/gomoku';
import type { Hint, HintOptions, Review, SearchResult } from '@grid-games/gomoku/engine';
import { announce, job, signal, START, watch, type Job } from '../../../kit/index.js';
import { report, text } from '../messages/index.js';
import {
  isComputersTurn,
  type GomokuSession,
  type GomokuTimeline,
  type Setup,
} from '../model/rules.js';
import { createEngineClient } from '../worker/client.js';

/** How long a hint may think, in milliseconds, and how hard it looks for a puzzle's win. */
const HINT_TIME = 700;
const PUZZLE_NODES = 600_000;

/** A review of one line of the log. Against the computer, it lists the player's mistakes alone. */
export interface LineReview extends Review {
  /** The node that stands for each of `winChances`. */
  readonly nodes: readonly number[];
}

/** For each number of stones, the node from which the next was played: past any Swap2 choice. */
function nodesByStones(session: GomokuSession, line: readonly number[]): number[] {
  const nodes = [START];
  for (const node of line) {
    const { moves, status } = session.stateAt(node);
    if (status === 'playing' || moves.length === nodes.length) nodes[moves.length] = node;
  }
  return nodes;
}

function hintOptions({ moves }: Game, { puzzle }: Setup): HintOptions {
  if (puzzle === undefined) return { timeMs: HINT_TIME };
  const maxMoves = Math.max(1, puzzle.moves - moves.length / 2);
  return { timeMs: HINT_TIME, nodes: PUZZLE_NODES, maxMoves };
}

/** The help that a player can ask for. It has a worker of its own, so it never holds up a reply. */
export class Coach {
  /** These two are about the position on the board. */
  readonly hint: Job<Hint>;
  readonly analysis: Job<SearchResult, SearchResult>;
  /** This is kept while other lines are tried. Its progress is the share that is done. */
  readonly review: Job<LineReview, number>;
  readonly #session: GomokuSession;
  readonly #timeline: GomokuTimeline;
  readonly #hintedNode = signal<number>();
  readonly #isAnalysing = signal(false);
  readonly #reviewedLine = signal<readonly number[]>();

  constructor(session: GomokuSession, timeline: GomokuTimeline, lifetime: AbortSignal) {
    const { setup } = session;
    const engine = createEngineClient(lifetime);
    const options = { onError: report };
    this.#session = session;
    this.#timeline = timeline;
    this.hint = job(
      engine,
      () => this.#hintedNode.value === timeline.node && timeline.state,
      (calls, game) => calls.hint(game, hintOptions(game, setup)),
      options,
    );
    this.review = job(
      engine,
      () => this.#reviewedLine.value,
      async (calls, line, progress: (share: number) => void) => {
        const game = session.stateAt(line.at(-1) ?? START);
        const { winChances, mistakes } = await calls.review(game, progress);
        const computer = setup.computer && colourOf(game, setup.computer);
        const own = mistakes.filter(({ colour }) => colour !== computer);
        return { winChances, mistakes: own, nodes: nodesByStones(session, line) };
      },
      options,
    );
    this.analysis = job(
      engine,
      () => this.#wantsAnalysis() && timeline.state,
      (calls, game, progress: (result: SearchResult) => void) => calls.analyse(game, progress),
      options,
    );
    session.on('edited', () => {
      this.stopReview();
      this.#hintedNode.value = undefined;
    });
    watch(
      () => timeline.node,
      () => (this.#hintedNode.value = undefined),
      lifetime,
    );
    watch(
      () => this.review.value.result,
      (review) => review && announce(text.reviewed(review.mistakes.length)),
      lifetime,
    );
  }

  get offersHint(): boolean {
    const game = this.#timeline.state;
    return game.status === 'playing' && !isComputersTurn(game, this.#session.setup);
  }

  /** Whether the line on the board has moves, and is not the one reviewed. */
  get offersReview(): boolean {
    const tip = this.#timeline.line.at(-1);
    const isReviewed = tip === this.#reviewedLine.value?.at(-1);
    return tip !== undefined && (!isReviewed || this.review.value.status === 'failed');
  }

  get isAnalysing(): boolean {
    return this.#isAnalysing.value;
  }

  askForHint(): void {
    if (!this.offersHint) return;
    if (this.review.value.status === 'pending') this.stopReview();
    this.#hintedNode.value = this.#timeline.node;
    this.#session.markAssisted();
  }

  toggleAnalysis(): void {
    this.#isAnalysing.value = !this.isAnalysing;
    if (this.isAnalysing) this.#session.markAssisted();
  }

  startReview(): void {
    if (!this.offersReview) return;
    this.#reviewedLine.value = [...this.#timeline.line];
    this.#session.markAssisted();
  }

  stopReview(): void {
    this.#reviewedLine.value = undefined;
  }

  /** Analysis gives way to the other jobs, and leaves out a position that is about to change. */
  #wantsAnalysis(): boolean {
    const { state, isLookingBack } = this.#timeline;
    const isBusy = [this.hint, this.review].some(({ value }) => value.status === 'pending');
    const stays = isLookingBack || this.#session.seatToMove === 'person';
    return this.isAnalysing && state.status === 'playing' && stays && !isBusy;
  }
}
