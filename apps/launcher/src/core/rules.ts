import type { GenericSchema } from 'valibot';

/** Many hours of walking a huge maze. A longer log would be slow to check when it is opened. */
export const MAX_MOVES = 250_000;

/** The clock runs only while a game is `'playing'`. */
export type Phase = 'ready' | 'playing' | 'over';

/** Who plays a side. */
export type Seat = 'person' | 'computer' | 'friend';

export interface Result {
  /** Games are compared within a category, such as a level and mode. One with none sets no record. */
  readonly category?: string;
  readonly won: boolean;
  readonly drawn?: boolean;
  /** What wins are ranked by in place of their time, such as shots. Fewer is better. */
  readonly count?: number;
  /** How many moves the player made, where a par is set in moves. */
  readonly moves?: number;
  /** The side that won, where the player has more sides than one. */
  readonly winner?: string;
  /** The loser ran out of time. */
  readonly onTime?: boolean;
}

/** A game's rules. Its set-ups and moves are JSON, since they are saved. */
export interface Rules<Setup, State, Move> {
  readonly setupSchema: GenericSchema<unknown, Setup>;
  readonly moveSchema: GenericSchema<unknown, Move>;
  /** Keeps the moves that were undone as branches, and winds the clock back with them. */
  readonly variations?: boolean;
  /** The first release stored a draw as a loss, so such a game's old losses are replayed to tell. */
  readonly hasDraws?: boolean;
  start(setup: Setup): State;
  /** Returns the same state for a move that is ignored, and throws for one that is forbidden. */
  play(state: State, move: Move): State;
  phase(state: State): Phase;
  /** Without this, every move is the person's. Undo and redo pass over the turns of other seats. */
  seatToMove?(state: State, setup: Setup): Seat;
  /** The set-up that plays the same board again, where the first one does not settle it. */
  retry?(state: State, setup: Setup): Setup;
  /** The set-up to send to a friend in place of one whose board would depend on the first move. */
  settle?(state: State, setup: Setup): Setup | undefined;
  /** Whether one side is a friend's, by link. */
  isByLink?(setup: Setup): boolean;
  /** Whether the game can be lost on time. */
  isTimed?(setup: Setup): boolean;
  /** Whether the clock runs on through an undo, where `variations` would wind it back. */
  keepsTime?(setup: Setup): boolean;
  /** How a finished game went. It counts for records, stars and the daily only if it has a category. */
  result(state: State, setup: Setup): Result | undefined;
}
