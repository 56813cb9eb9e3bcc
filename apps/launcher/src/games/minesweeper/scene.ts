import type { Point } from '@grid-games/grid-core';
import type { Game, MouseInput } from '@grid-games/minesweeper';
import type { Action, Readout, Status } from '../../kit/contract.js';
import { clockReadout } from '../../host/widgets/clock-readout.js';
import type { Picture } from './board/picture.js';
import { mineIcons } from './icons.js';
import { text } from './messages/index.js';

/** What a finger or a key asks of a cell. `open` chords on a number. */
export type Intent = 'tap' | 'hold' | 'open' | 'mark' | 'chord';

/** What the board shows and its input goes to: the game, a replay or the analysis board. */
export interface Scene {
  picture(): Picture;
  status(): Status;
  actions(): readonly Action[];
  mouse?(input: MouseInput): void;
  act?(intent: Intent, at: Point): void;
  /** Takes a key ahead of the board's own. Returns whether it did something. */
  key(key: string, cursor: Point): boolean;
  /** Called when another scene takes the board. */
  leave?(): void;
}

export function minesReadout(count: number): Readout {
  return { icon: mineIcons.flag, label: text.minesLeft, value: String(count) };
}

export function gameReadouts(game: Game, elapsed: number): Readout[] {
  return [minesReadout(game.mines - game.flags), clockReadout(elapsed)];
}

/** A status of several sentences, each on a line of its own. */
export function lines(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join('\n');
}
