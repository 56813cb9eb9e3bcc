import {
  checkArray,
  checkChoice,
  checkInteger,
  checkObject,
  checkPoint,
  directions,
  indexOf,
  InputError,
  type Direction,
  type Point,
  type Size,
} from '@grid-games/grid-core';

/** Where a maze's places lie on the picture that it was read from, in the picture's pixels. */
export interface PictureLayout extends Size {
  /** Column `x` of the maze runs from `columns[x]` up to `columns[x + 1]`. */
  readonly columns: readonly number[];
  /** Row `y` of the maze runs from `rows[y]` up to `rows[y + 1]`. */
  readonly rows: readonly number[];
}

export const KINDS = ['cells', 'tiles', 'pixels'] as const;

/** A grid of places with walls between them. Plain data, so it can be posted to a worker. */
export interface Maze extends Size {
  /**
   * What a place is. `'cells'` have thin walls between them. `'tiles'` are open or solid.
   * `'pixels'` are tiles so fine that a player glides over them.
   */
  readonly kind: (typeof KINDS)[number];
  /** One byte a place, row by row. Read it with {@link canWalk} and {@link isSolid}. */
  readonly cells: Uint8Array;
  readonly start: Point;
  /** Reaching any one of these, with every key, solves the maze. */
  readonly goals: readonly Point[];
  readonly keys: readonly Point[];
  /** Present if the maze was read from a picture. */
  readonly picture?: PictureLayout;
}

/** The walls of a maze, before it has ends. */
export type Walls = Pick<Maze, 'width' | 'height' | 'cells'>;

// A place's byte has a bit for each side without a wall. No side is open to the outside.
export const UP = 1;
export const RIGHT = 2;
export const DOWN = 4;
export const LEFT = 8;
export const SOLID = 16;
export const OPEN: Readonly<Record<Direction, number>> = { up: 1, right: 2, down: 4, left: 8 };

export const MAX_SIDE = 8192;
export const MAX_PLACES = 25_000_000;
/** More than the rim of the largest maze, and few enough that a short code cannot fill memory. */
export const MAX_GOALS = 65_536;
/** The best order for the keys is found exactly, which doubles in cost with each key. */
export const MAX_KEYS = 12;

export function checkArea(field: string, { width, height }: Size, limit: number): void {
  const value = width * height;
  if (value <= limit) return;
  const message = `${width}×${height} is too large: width times height may be ${limit} at most.`;
  throw new InputError('too-large', message, { field, value, limit });
}

export function checkSize(field: string, size: Size): void {
  checkInteger('width', size.width, 1, MAX_SIDE);
  checkInteger('height', size.height, 1, MAX_SIDE);
  checkArea(field, size, MAX_PLACES);
}

/** Checks a maze's shape, in a time that does not depend on its area. */
export function checkMaze(maze: Maze): void {
  checkObject('maze', maze);
  checkSize('maze', maze);
  checkChoice('kind', maze.kind, KINDS);
  checkObject('cells', maze.cells);
  const places = maze.width * maze.height;
  checkInteger('cells.length', maze.cells.length, places, places);
  checkPoint('start', maze.start, maze);
  checkArray('goals', maze.goals);
  checkArray('keys', maze.keys);
  checkInteger('goals.length', maze.goals.length, 1, MAX_GOALS);
  checkInteger('keys.length', maze.keys.length, 0, MAX_KEYS);
  for (const goal of maze.goals) checkPoint('goals', goal, maze);
  for (const key of maze.keys) checkPoint('keys', key, maze);
}

/** How many sides of a place are open, given its byte. */
export function exitCount(cell: number): number {
  return (cell & 1) + ((cell >> 1) & 1) + ((cell >> 2) & 1) + ((cell >> 3) & 1);
}

/** The byte of a place. The point is not checked. */
export function cellAt(maze: Walls, at: Point): number {
  return maze.cells[indexOf(maze, at)]!;
}

/** Whether a step from a place in a direction meets no wall. */
export function canWalk(maze: Maze, from: Point, direction: Direction): boolean {
  checkObject('maze', maze);
  checkPoint('from', from, maze);
  checkChoice('direction', direction, directions);
  return (cellAt(maze, from) & OPEN[direction]) !== 0;
}

/** Whether a place is all wall, or lies outside the drawing in a picture. */
export function isSolid(maze: Maze, at: Point): boolean {
  checkObject('maze', maze);
  checkPoint('at', at, maze);
  return cellAt(maze, at) === SOLID;
}
