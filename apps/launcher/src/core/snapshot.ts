/** What is kept of a session. */
import type { Friend, Race } from './friend.js';
import type { LogData } from './move-log.js';
import type { Result } from './rules.js';

/** One event of raw input, in a form that is the game's own. */
export type TraceEvent = readonly number[];

/** How a game first ended. It is a fact: no undo, and no later ending, changes it. */
export interface Ending {
  readonly result?: Result;
  /** The game's clock. */
  readonly time: number;
  readonly assisted: boolean;
}

/** All of a session, as JSON. */
export interface Snapshot<Setup, Move> extends LogData<Move> {
  readonly id: string;
  /** The day whose challenge this is. */
  readonly daily?: string;
  /** When the log last gained or lost a move, by the calendar. */
  readonly playedAt: number;
  readonly setup: Setup;
  readonly elapsed: number;
  readonly trace: readonly TraceEvent[];
  readonly paused: boolean;
  readonly assisted: boolean;
  /** The first release stored this, and reads no save without it. Bests now come from the scores. */
  readonly bestTime: boolean;
  readonly ending?: Ending;
  readonly friend?: Friend;
  readonly race?: Race;
  /** All of its moves came in a link, so that its result is not the player's. */
  readonly shared?: boolean;
}

/** The id of the first try at a day's challenge, with which the ids of later tries begin. */
export const dailyId = (day: string): string => `daily-${day}`;

/** What a session starts from: a set-up, and as much of a snapshot as there is. */
export type InitialSession<Setup, Move> = { readonly setup: Setup } & Partial<
  Snapshot<Setup, Move>
>;

/** An ending that counts in the statistics. */
export interface Score extends Result {
  readonly category: string;
  /** The game's. */
  readonly id: string;
  /** When it ended, by the calendar. */
  readonly at: number;
  readonly time: number;
  readonly assisted: boolean;
  readonly daily?: string;
  /** A daily challenge that was played after its day, and so counts in no streak. */
  readonly late?: boolean;
}
