import type { Point } from '@grid-games/grid-core';
import type { Face } from '@grid-games/minesweeper';

/** Something drawn over a cell, to point at it. */
export interface Mark {
  readonly at: Point;
  readonly kind:
    | 'clue'
    | 'shared'
    | 'mine'
    | 'safe'
    | 'if-mine'
    | 'if-safe'
    | 'guess'
    | 'forced'
    | 'needless'
    | 'spare-click'
    | 'wasted-flag'
    | 'conflict';
  /** A sign in its corner, which a sentence can name. */
  readonly tag?: string;
}

/** All that the board shows at one moment. */
export interface ViewModel {
  readonly face: Face;
  readonly pressed?: readonly Point[];
  /** Of two marks on a cell, the later one shows. */
  readonly marks?: readonly Mark[];
  /** The chance of a mine in each cell. */
  readonly odds?: Float64Array;
  /** A cell to bring into view, and to put the cursor on. */
  readonly focus?: Point;
  /** A replay's mouse, in cells. */
  readonly pointer?: Point;
  /** It ripples out from the last move. */
  readonly ending?: { readonly type: 'won' | 'lost'; readonly at: Point | undefined };
  /** For a board that is watched and not touched: shows all of it, however small the cells. */
  readonly whole?: boolean;
}

export function marksOn(points: readonly Point[], kind: Mark['kind'], tag?: string): Mark[] {
  return points.map((at) => ({ at, kind, tag }));
}
