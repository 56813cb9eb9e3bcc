import {
  cellAt,
  positionOf,
  type Game,
  type Hint,
  type Position,
  type Verdict,
} from '@grid-games/minesweeper';
import { computed, job, signal, watch, type Job } from '../../../kit/index.js';
import { placeOf } from '../board/orientation.js';
import { errorText, text } from '../messages/index.js';
import type { MinesweeperSession } from '../model/rules.js';
import type { Solver } from '../worker/client.js';
import { hintRemarks, verdictRemarks, type Remark } from './remarks.js';

const plainly = (sentence: string): Remark[] => [{ sentence, marks: [] }];

/** The game as the player last had to judge it: after a loss, that is before the losing move. */
export function lastOpenGame(session: MinesweeperSession): Game {
  const { state, log } = session;
  return state.game.status === 'lost'
    ? session.stateAt(log.entry(log.cursor).parent).game
    : state.game;
}

/** Hints, the verdict on a loss and the odds, for the game in a session. */
export class Coach {
  readonly remarkIndex = signal(0);
  readonly #session: MinesweeperSession;
  readonly #showsOdds = signal(false);
  /** The game as it was when the player asked for a hint. */
  readonly #asked = signal<Game>();
  readonly #hint: Job<Hint>;
  readonly #verdict: Job<Verdict | undefined>;
  readonly #odds: Job<Float64Array>;
  readonly #remarks = computed(() => this.#findRemarks());

  constructor(session: MinesweeperSession, solver: Solver, lifetime: AbortSignal) {
    const position = (): Position => positionOf(lastOpenGame(session));
    this.#session = session;
    this.#hint = job(
      solver,
      () => this.#asked.value,
      (calls, game) => calls.hint(positionOf(game)),
    );
    this.#verdict = job(
      solver,
      () => this.#game.status === 'lost' && session.log.entry(session.log.cursor).move,
      (calls, { type, at }) =>
        calls.judgeMove(position(), { type: type === 'chord' ? type : 'reveal', at }),
    );
    this.#odds = job(
      solver,
      () => this.showsOdds && this.#game.status !== 'won' && this.#game,
      (calls) => calls.odds(position()),
    );
    // A hint outlives a flag, since following a proof means placing some.
    watch(
      () => `${this.#game.status} ${this.#game.safeLeft}`,
      () => this.#dropHint(),
      lifetime,
    );
  }

  get showsOdds(): boolean {
    return this.#showsOdds.value;
  }

  get odds(): Float64Array | undefined {
    return this.#odds.value.result ?? this.#odds.value.previous;
  }

  get remarks(): readonly Remark[] {
    return this.#remarks.value;
  }

  /** What the coach is saying, if anything. */
  get remark(): Remark | undefined {
    return this.remarks[this.remarkIndex.value];
  }

  /** Whether {@link advance} has anything to give. */
  get canAdvance(): boolean {
    return this.#game.status === 'playing' || this.remarks.length > 1;
  }

  /** The name of what {@link advance} does next, if there is more than one remark. */
  get nextLabel(): string | undefined {
    const left = this.remarks.length - 1 - this.remarkIndex.value;
    if (this.remarks.length < 2) return undefined;
    if (left === 0) return text.coach.done;
    if (this.remarkIndex.value === 0) return text.coach.why;
    return left === 1 && this.#asked.value ? text.coach.showCell : text.coach.next;
  }

  get #game(): Game {
    return this.#session.state.game;
  }

  /** Asks for a hint, or goes on to the next remark. After the last, a hint ends and a verdict returns. */
  advance(): void {
    if (!this.canAdvance || this.#hint.value.status === 'pending') return;
    if (this.remarks.length === 0) {
      this.#asked.value = this.#game;
      this.#session.markAssisted();
    } else if (++this.remarkIndex.value === this.remarks.length) this.#dropHint();
  }

  showOdds(shows: boolean): void {
    this.#showsOdds.value = shows;
    if (shows) this.#session.markAssisted();
  }

  #dropHint(): void {
    this.#asked.value = undefined;
    this.remarkIndex.value = 0;
  }

  #findRemarks(): Remark[] {
    const game = this.#game;
    if (game.status === 'lost') {
      const verdict = this.#verdict.value.result;
      return verdict ? verdictRemarks(verdict) : plainly(text.coach.hitMine);
    }
    const { status, result, error } = this.#hint.value;
    if (status === 'idle') return [];
    if (result === undefined) return plainly(error ? errorText(error) : text.coach.thinking);
    return hintRemarks(result, (at) => placeOf(game, at), cellAt(game, result.at) === 'flag');
  }
}
