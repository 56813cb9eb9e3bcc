import type { GameDefinition } from '../../kit/contract.js';
import type { Session } from '../../core/session.js';
import type { Save } from '../../platform/storage/formats.js';

/** The game that a dialog is about. */
export interface Subject<Setup, State, Move> {
  readonly game: GameDefinition<Setup, State, Move>;
  readonly session: Session<Setup, State, Move>;
  /** The set-up that plays the session's board from the start. */
  readonly board: Setup;
  /** Puts a past game on the screen. */
  readonly reopen: (save: Save) => void;
  readonly report: (error: unknown) => void;
}
