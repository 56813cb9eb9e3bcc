import type { ReadonlySignal } from '@preact/signals-core';
import type { AnySession } from '../../core/session.js';
import type { Score } from '../../core/snapshot.js';
import type { GameCard, GameDefinition, Panel, View } from '../../kit/contract.js';
import type { Par } from '../../kit/ladder.js';
import type { Save } from '../../platform/storage/formats.js';
import { hasLearned } from '../progress/lessons.js';
import { levelOf } from '../progress/stars.js';
import type { Commands } from './commands.js';

/** One game on the screen, from its start until it is replaced or left. */
export interface Round {
  readonly card: GameCard;
  readonly game: GameDefinition;
  readonly session: AnySession;
  readonly view: View;
  /** The tabs beside Play: the shell's, and then the game's own. */
  readonly panels: readonly Panel[];
  readonly openPanel: ReadonlySignal<Panel | undefined>;
  /** The game that this one replaced, if that was left unfinished. */
  readonly replaced: Save | undefined;
  /** All of the player's, in this kind of game. */
  readonly scores: ReadonlySignal<readonly Score[]>;
  readonly commands: Commands;
  readonly lifetime: AbortSignal;
}

type Played = Pick<Round, 'card' | 'game' | 'session'>;

/** Whether the board is a friend's, whose results have a category of their own. */
export const isGuest = ({ race }: AnySession): boolean => race?.isHost === false;

/** The round's place on the ladder, if it has one. */
export function levelPlayed({ card, game, session }: Played): number | undefined {
  return session.daily || isGuest(session)
    ? undefined
    : levelOf(card, game.categoryOf(session.setup));
}

/** Whether the player has yet to finish a game or a lesson of this kind, or to move in this one. */
export function isNewcomer({ card, game, session, scores, replaced }: Round): boolean {
  const isIdle = session.log.entries.length === 0 && replaced === undefined;
  return game.course !== undefined && isIdle && scores.value.length === 0 && !hasLearned(card.id);
}

/** A daily challenge keeps its par when it is tried again, though its board is then a known one. */
export function parPlayed({ card, game, session }: Played): Par | undefined {
  if (isGuest(session)) return undefined;
  const { daily, setup } = session;
  const category = game.categoryOf(daily ? game.setupForm.daily(daily) : setup);
  return category === undefined ? undefined : card.parOf?.(category);
}
