import type { AnySession } from '../../core/session.js';
import type { GameCard, GameDefinition } from '../../kit/contract.js';
import type { Save } from '../../platform/storage/formats.js';

export type Topic = 'share' | 'daily' | 'history' | 'help';

/** The game that the dialog is about. */
export interface Subject {
  readonly card: GameCard;
  readonly game: GameDefinition;
  readonly session: AnySession;
  /** Puts a past game on the screen. */
  readonly reopen: (save: Save) => void;
}
