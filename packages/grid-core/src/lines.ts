import { checkChoice, checkObject, wrongType } from './checks.js';
import { checkSize } from './grid.js';
import type { Point, Size } from './geometry.js';
import { checkPoint, contains, directions, OFFSETS, type Direction } from './point.js';

/**
 * The cells nearest to the straight line between two points, both ends included: one for each row
 * or column, whichever are more. The way back crosses the same cells, so sight is mutual.
 */
export function line(size: Size, from: Point, to: Point): Point[] {
  checkSize('size', size);
  checkPoint('from', from, size);
  checkPoint('to', to, size);
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (steps === 0) return [{ x: from.x, y: from.y }];
  // The dividend is whole and the same from either end, so a half rounds the same way from both.
  const between = (start: number, end: number, step: number): number =>
    Math.round((start * (steps - step) + end * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: between(from.x, to.x, step),
    y: between(from.y, to.y, step),
  }));
}

/**
 * The cells from a point to the edge of the board, the point itself left out. The way is a
 * direction, or an offset to repeat, such as `{ x: 1, y: -1 }` for up and to the right.
 */
export function ray(size: Size, from: Point, way: Direction | Point): Point[] {
  checkSize('size', size);
  checkPoint('from', from, size);
  const offset = offsetOf(way);
  const points: Point[] = [];
  for (let at = from; ; points.push(at)) {
    at = { x: at.x + offset.x, y: at.y + offset.y };
    if (!contains(size, at)) return points;
  }
}

function offsetOf(way: Direction | Point): Point {
  if (typeof way === 'string') {
    checkChoice('way', way, directions);
    return OFFSETS[way];
  }
  checkObject('way', way);
  const { x, y } = way;
  if (Number.isInteger(x) && Number.isInteger(y) && (x !== 0 || y !== 0)) return { x, y };
  throw wrongType('way', way, 'a direction, or whole x and y that are not both 0');
}
