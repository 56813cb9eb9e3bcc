import type { Point, Size } from '@grid-games/grid-core';
import { matchesMedia } from '../../../kit/index.js';
import type { Place } from '../messages/en.js';

/** A board is turned if its cells would be narrower than this, in pixels. */
const NARROWEST_CELL = 22;

/**
 * A wide board on an upright screen is mirrored about its diagonal, which keeps the puzzle. This
 * goes by the window and not the stage, so that opening a panel does not turn the board.
 */
function isMirrored({ width, height }: Size): boolean {
  return (
    width > height &&
    matchesMedia(`(orientation: portrait) and (width < ${width * NARROWEST_CELL}px)`)
  );
}

export const cellHolding = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

/** Takes a point of the board to the screen, or back. */
export function turn(board: Size, point: Point): Point {
  return isMirrored(board) ? { x: point.y, y: point.x } : point;
}

export function placeOf(board: Size, at: Point): Place {
  const { x, y } = turn(board, at);
  return { row: y + 1, column: x + 1 };
}
