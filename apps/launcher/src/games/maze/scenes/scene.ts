import { icon, type Readout, type Scene, type Session } from '../../../kit/index.js';
import type { BoardContent } from '../board/view-model.js';
import { text } from '../messages/index.js';
import type { AnySetup } from '../model/shaped-setup.js';
import type { Walk } from '../model/walk.js';

export const FILES_PANEL = 'files';

/** A session of either kind of maze. A move has one item for each step. */
export type WalkSession<Place> = Session<AnySetup, Walk<Place>, ArrayLike<unknown>>;

/** What the board shows and its input goes to: the game, a show, or the moving of an end. */
export interface MazeScene<Place> extends Scene, BoardContent<Place> {
  /** Stands in the Play tab, in place of the game's figures. */
  readonly hint?: string;
}

const stepsIcon = icon('M4 19h5v-5h5V9h6');

export function stepsReadout(steps: number): Readout {
  return { icon: stepsIcon, label: text.steps, value: String(steps) };
}

/** What stands round the board while the game waits for something else. */
export function waitingOn(play: Scene, message: string): Scene {
  return {
    readouts: () => play.readouts(),
    status: () => ({ message }),
    actions: () => [],
  };
}
