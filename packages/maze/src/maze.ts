import {
  checkArray,
  checkBytes,
  checkChoice,
  checkInteger,
  checkLength,
  checkLimit,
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

/** For the size that a text or a picture has, which is no fault of the caller's. */
export function checkSizeLimits({ width, height }: Size): void {
  checkLimit('width', width, MAX_SIDE);
  checkLimit('height', height, MAX_SIDE);
  checkLimit('area', width * height, MAX_PLACES);
}

/** Checks what a single step relies on, in constant time. */
export function checkWalls(maze: Walls): void {
  checkObject('maze', maze);
  checkInteger('width', maze.width, 1, MAX_SIDE);
  checkInteger('height', maze.height, 1, MAX_SIDE);
  checkBytes('cells', maze.cells, maze.width * maze.height);
}

export function checkLayout(maze: Maze): void {
  const picture = maze.picture!;
  checkObject('picture', picture);
  checkInteger('picture.width', picture.width, 1, MAX_SIDE);
  checkInteger('picture.height', picture.height, 1, MAX_SIDE);
  checkLength('columns', picture.columns, maze.width + 1);
  checkLength('rows', picture.rows, maze.height + 1);
}

/** Checks a maze's shape, in a time that does not depend on its area. */
export function checkMaze(maze: Maze): void {
  checkWalls(maze);
  checkArea('maze', maze, MAX_PLACES);
  checkChoice('kind', maze.kind, KINDS);
  checkPoint('start', maze.start, maze);
  checkArray('goals', maze.goals);
  checkArray('keys', maze.keys);
  checkInteger('goals.length', maze.goals.length, 1, MAX_GOALS);
  checkInteger('keys.length', maze.keys.length, 0, MAX_KEYS);
  for (const goal of maze.goals) checkPoint('goals', goal, maze);
  for (const key of maze.keys) checkPoint('keys', key, maze);
  if (maze.picture !== undefined) checkLayout(maze);
}

/** For a point that may lie between places or off the maze. */
export function checkVector(field: string, value: Point): void {
  checkObject(field, value);
  if (Number.isFinite(value.x) && Number.isFinite(value.y)) return;
  throw new InputError('wrong-type', `${field} must have a finite x and y.`, { field, value });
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
  checkWalls(maze);
  checkPoint('from', from, maze);
  checkChoice('direction', direction, directions);
  return (cellAt(maze, from) & OPEN[direction]) !== 0;
}

/** Whether a place is all wall, or lies outside the drawing in a picture. */
export function isSolid(maze: Maze, at: Point): boolean {
  checkWalls(maze);
  checkPoint('at', at, maze);
  return cellAt(maze, at) === SOLID;
}
