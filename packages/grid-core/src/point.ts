/** A cell's place on a board: zero-based, from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Anything with a width and a height in cells: a grid, a maze, a game. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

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

/** The point one step away. It may lie off the board. */
export function step(from: Point, direction: Direction): Point {
  const offset = OFFSETS[direction];
  return { x: from.x + offset.x, y: from.y + offset.y };
}

/** Whether two points name the same cell. */
export function samePoint(first: Point, second: Point): boolean {
  return first.x === second.x && first.y === second.y;
}

/** Whether a point names a cell of the board. */
export function contains(size: Size, { x, y }: Point): boolean {
  return (
    Number.isInteger(x) &&
    Number.isInteger(y) &&
    x >= 0 &&
    y >= 0 &&
    x < size.width &&
    y < size.height
  );
}

/** Where a point's cell stands in a row-by-row array. The point is not checked. */
export function indexOf(size: Size, point: Point): number {
  return point.y * size.width + point.x;
}

/** The point of a cell in a row-by-row array: the inverse of {@link indexOf}. */
export function pointAt(size: Size, index: number): Point {
  const x = index % size.width;
  return { x, y: ((index - x) / size.width) | 0 };
}
