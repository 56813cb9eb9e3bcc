import { colourOf, playerToMove, type Player } from '@grid-games/gomoku';
import {
  after,
  announce,
  computed,
  dependOn,
  playSound,
  signal,
  watch,
  type Note,
} from '../../../kit/index.js';
import { clockText } from '../messages/clock.js';
import { text } from '../messages/index.js';
import { lowTime, timesSpent, untilNextFigure } from '../model/clocks.js';
import type { GomokuSession, GomokuTimeline } from '../model/rules.js';

const LOW_TIME_SOUND: readonly Note[] = [0, 0.16].map((delay) => ({
  pitch: 880,
  length: 0.12,
  delay,
}));

/** Each player's time. In a timed game it runs the clocks, warns of low time and calls the loss. */
export class Clocks {
  readonly #session: GomokuSession;
  readonly #timeline: GomokuTimeline;
  readonly #ticks = signal(0);
  /** Up to the game's own position. */
  readonly #spent = computed(() => {
    const { line, depth } = this.#session.log;
    return timesSpent(this.#session, line.slice(0, depth));
  });
  /** Up to the position on the board, or to where it left a timed game that is over. */
  readonly #spentInView = computed(() => {
    const { line, step } = this.#timeline;
    const last = this.#lastTimedNode.value;
    return timesSpent(
      this.#session,
      line.slice(0, step).filter((node) => node <= last),
    );
  });
  /** Nodes are numbered as they are played, so all after the first ending were played with no clock. */
  readonly #lastTimedNode = computed(() => {
    const session = this.#session;
    if (!session.setup.clock || !session.ending) return Infinity;
    const end = session.log.entries.findIndex((_, node) => session.stateAt(node).ending);
    return end < 0 ? Infinity : end;
  });

  constructor(session: GomokuSession, timeline: GomokuTimeline, lifetime: AbortSignal) {
    const { clock, about } = session.setup;
    this.#session = session;
    this.#timeline = timeline;
    // A save may be paused though it has no clock, and then nothing could resume it. A record stays so.
    if (!about && !session.canRunOut) session.setPaused(false);
    if (clock === undefined) return;
    watch(
      () => session.isTimed && session.running && [session.log.cursor, this.#ticks.value],
      (runs, meanwhile) =>
        runs && after(untilNextFigure(this.timeToMove), () => this.#tick(), meanwhile),
      lifetime,
    );
    for (const player of ['first', 'second'] as const) {
      if (player === session.setup.computer) continue;
      const isLow = (): boolean => session.isTimed && this.#left(player) < lowTime(clock);
      let wasLow = isLow();
      const warn = (low: boolean): void => {
        if (low && !wasLow) this.#warn(player);
        wasLow = low;
      };
      watch(isLow, warn, lifetime);
    }
  }

  /** What the side to move has left, in milliseconds. */
  get timeToMove(): number {
    return this.#left(playerToMove(this.#session.state));
  }

  /** For a timed game that has ended, and is taken up again. */
  get stoppedNote(): string | undefined {
    const { setup, ending, phase } = this.#session;
    return setup.clock && ending && phase !== 'over' ? clockText.stayStopped : undefined;
  }

  /** The time that a player has left, or with no clock has used. Running clocks ignore looking back. */
  shown(player: Player): number {
    const session = this.#session;
    const { clock } = session.setup;
    if (session.isTimed) return this.#left(player);
    const spent = this.#spentInView.value[player];
    if (clock) return Math.max(0, clock.initialMs - spent);
    return spent + (this.#timeline.isLookingBack ? 0 : this.#thinking(player));
  }

  /** Ends the game if the side to move has run out, and says so. A timer can be late, so each move asks. */
  callTime(): boolean {
    const session = this.#session;
    if (!session.canRunOut || this.timeToMove > 0) return false;
    const colour = colourOf(session.state, playerToMove(session.state));
    session.play({ move: { type: 'resign', colour, onTime: true } });
    this.#timeline.backToGame();
    return true;
  }

  #tick(): void {
    if (!this.callTime()) this.#ticks.value++;
  }

  /** What the turn under way has taken of a player's time. */
  #thinking(player: Player): number {
    const session = this.#session;
    const isTheirs = session.phase === 'playing' && playerToMove(session.state) === player;
    return isTheirs ? Math.max(0, session.elapsed - session.timeAt(session.log.cursor)) : 0;
  }

  #left(player: Player): number {
    const { initialMs = Infinity } = this.#session.setup.clock ?? {};
    const left = initialMs - this.#spent.value[player] - this.#thinking(player);
    return dependOn(this.#ticks, Math.max(0, left));
  }

  #warn(player: Player): void {
    const side = text.sides[colourOf(this.#session.state, player)];
    announce(clockText.isLow(side, Math.round(this.#left(player) / 1000)));
    playSound(LOW_TIME_SOUND);
  }
}
