/** The walls as a path, for as much as is in view. */
import type { Point } from '@grid-games/grid-core';
import { canWalk, isSolid } from '@grid-games/maze';
import type { Box } from '../../../kit/index.js';
import type { Geometry } from '../model/geometry.js';

type IsKnown = (at: Point) => boolean;

/** Joins the drawings of each unbroken stretch of positions that pass a test. */
function stretches(
  [from, to]: readonly [number, number],
  test: (position: number) => boolean,
  draw: (start: number, end: number) => string,
): string {
  let path = '';
  for (let position = from; position < to; position++) {
    const start = position;
    while (position < to && test(position)) position++;
    if (position > start) path += draw(start, position);
  }
  return path;
}

function wallLines(geometry: Geometry, box: Box, isKnown: IsKnown): string {
  const { maze } = geometry;
  // Each wall is looked at from the cell after it, or from the last cell if it is the far border.
  const stands = (x: number, y: number, side: 'up' | 'left'): boolean => {
    const before = side === 'up' ? { x, y: y - 1 } : { x: x - 1, y };
    if (x === maze.width || y === maze.height) return isKnown(before);
    if (canWalk(maze, { x, y }, side)) return false;
    return isKnown({ x, y }) || (before.x >= 0 && before.y >= 0 && isKnown(before));
  };
  let path = '';
  for (let y = box.top; y <= box.bottom; y++) {
    path += stretches(
      [box.left, box.right],
      (x) => stands(x, y, 'up'),
      (start, end) => `M${geometry.left(start)} ${geometry.top(y)}H${geometry.left(end)}`,
    );
  }
  for (let x = box.left; x <= box.right; x++) {
    path += stretches(
      [box.top, box.bottom],
      (y) => stands(x, y, 'left'),
      (start, end) => `M${geometry.left(x)} ${geometry.top(start)}V${geometry.top(end)}`,
    );
  }
  return path;
}

function wallBlocks(geometry: Geometry, box: Box, isKnown: IsKnown): string {
  let path = '';
  for (let y = box.top; y < box.bottom; y++) {
    path += stretches(
      [box.left, box.right],
      (x) => isSolid(geometry.maze, { x, y }) && isKnown({ x, y }),
      (start, end) => {
        const [left, right] = [geometry.left(start), geometry.left(end)];
        return `M${left} ${geometry.top(y)}H${right}V${geometry.top(y + 1)}H${left}z`;
      },
    );
  }
  return path;
}

/** Lines to stroke for a maze of cells, and blocks to fill for any other. */
export function wallPath(geometry: Geometry, box: Box, isKnown: IsKnown): string {
  return (geometry.maze.kind === 'cells' ? wallLines : wallBlocks)(geometry, box, isKnown);
}
