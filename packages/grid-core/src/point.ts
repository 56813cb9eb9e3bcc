import { checkChoice, checkInteger, show, wrongType } from './checks.js';
import { InputError } from './errors.js';
import type { Point, Size } from './geometry.js';

/** The four directions, clockwise from the top. */
export const directions = ['up', 'right', 'down', 'left'] as const;

/** One of {@link directions}. */
export type Direction = (typeof directions)[number];

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

// These are called for each cell of a board, so their checks are a few comparisons and no more.

function checkCoordinates(field: string, point: Point | null | undefined): void {
  if (typeof point?.x === 'number' && typeof point.y === 'number') return;
  throw wrongType(field, point, 'a point');
}

function checkWhole(field: string, point: Point | null | undefined): void {
  if (Number.isInteger(point?.x) && Number.isInteger(point?.y)) return;
  throw wrongType(field, point, 'a point with a whole x and y');
}

function isCount(value: number | undefined): boolean {
  return Number.isInteger(value) && value! >= 0;
}

function checkSides(size: Size | null | undefined): void {
  if (isCount(size?.width) && isCount(size?.height)) return;
  throw wrongType('size', size, 'a whole width and height');
}

/** The point one step away. Either may lie off the board. */
export function step(from: Point, direction: Direction): Point {
  checkWhole('from', from);
  checkChoice('direction', direction, directions);
  const offset = OFFSETS[direction];
  return { x: from.x + offset.x, y: from.y + offset.y };
}

/** Whether two points name the same cell. */
export function samePoint(first: Point, second: Point): boolean {
  checkCoordinates('first', first);
  checkCoordinates('second', second);
  return first.x === second.x && first.y === second.y;
}

/** Whether a point names a cell of the board, which one with a fraction or NaN never does. */
export function contains(size: Size, point: Point): boolean {
  checkCoordinates('point', point);
  return isOnBoard(size, point);
}

function isOnBoard(size: Size, { x, y }: Point): boolean {
  checkSides(size);
  return isCount(x) && isCount(y) && x < size.width && y < size.height;
}

/** Throws an {@link InputError} unless the value is a point on the board. */
export function checkPoint(field: string, value: unknown, size: Size): void {
  if (typeof value !== 'object' || value === null) throw wrongType(field, value, 'a point');
  const point = value as Point;
  if (isOnBoard(size, point)) return;
  const where = `(${show(point.x)}, ${show(point.y)})`;
  const message = `${field} ${where} is not on the ${size.width}×${size.height} board.`;
  throw new InputError('off-board', message, { field, value });
}

/** Where a point's cell stands in a row-by-row array. Whether it is on the board is not checked. */
export function indexOf(size: Size, point: Point): number {
  checkSides(size);
  checkWhole('point', point);
  return point.y * size.width + point.x;
}

/** The point of a cell in a row-by-row array: the inverse of {@link indexOf}. */
export function pointAt(size: Size, index: number): Point {
  checkSides(size);
  checkInteger('index', index, 0, Number.MAX_SAFE_INTEGER);
  const x = index % size.width;
  return { x, y: ((index - x) / size.width) | 0 };
}
