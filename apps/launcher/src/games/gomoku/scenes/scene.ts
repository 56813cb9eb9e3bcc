import type { Point } from '@grid-games/grid-core';
import type { Scene } from '../../../kit/index.js';
import type { ViewModel } from '../board/drawing.js';

export const COACH_PANEL = 'coach';
export const MOVES_PANEL = 'moves';
export const RECORD_PANEL = 'record';

/** What the board shows and its stones go to: the game, or a preview of the coach's. */
export interface GomokuScene extends Scene {
  view(): ViewModel;
  place(at: Point): void;
}
