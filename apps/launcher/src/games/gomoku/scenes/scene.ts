import type { Point } from '@grid-games/grid-core';
import type { Scene } from '../../../kit/index.js';
import type { ViewModel } from '../board/drawing.js';

export const STUDY_PANEL = 'study';
export const FILES_PANEL = 'files';

/** What the board shows and its stones go to: the game, or a preview of the coach's. */
export interface GomokuScene extends Scene {
  view(): ViewModel;
  place(at: Point): void;
}
