import {
  checkInteger,
  checkObject,
  checkPoint,
  floodFill,
  gridFromCells,
  indexOf,
  pointAt,
  type Point,
} from '@grid-games/grid-core';
import { anotherMaze } from './errors.js';
import { checkGame, placesAlong, type Game } from './game.js';
import { lineBetween } from './line.js';
import { cellAt, checkMaze, MAX_SIDE, SOLID, type Maze } from './maze.js';
import { windowAround } from './window.js';

const DEFAULT_RANGE = 16;
const VISIBILITIES = ['hidden', 'remembered', 'in-sight'] as const;
const HIDDEN = 0;
const REMEMBERED = 1;
const IN_SIGHT = 2;

/** What a player knows of a place. */
export type Visibility = (typeof VISIBILITIES)[number];

/** How well a player sees. */
export interface SightOptions {
  /** How far, in places. The default is 16. */
  readonly range?: number;
}

/** What a player sees and remembers. It follows a game at the cost of the new steps alone. */
export interface Fog {
  /** Catches up with a game, even an earlier one, and lists the places whose visibility changed. */
  update(game: Game): Point[];
  visibilityOf(at: Point): Visibility;
}

export function rangeOf(options: SightOptions): number {
  checkObject('options', options);
  const { range = DEFAULT_RANGE } = options;
  checkInteger('range', range, 1, MAX_SIDE);
  return range;
}

/**
 * This is not grid-core's `fieldOfView`, which cannot give the same answers. It has no thin walls
 * between cells, and on tiles it sees between two walls that touch at a corner, which in a picture
 * is through every slanting wall. Here a place is seen only if the player can walk straight to it.
 */
function look(maze: Maze, from: Point, range: number): Point[] {
  const { left, top, width, height } = windowAround(maze, from, range);
  const seen: Point[] = [];
  // The fill asks about the solid places that border it too, and those are seen but not seen past.
  const passable = (_: number, { x, y }: Point): boolean => {
    const at = { x: left + x, y: top + y };
    if (Math.hypot(at.x - from.x, at.y - from.y) > range + 0.5) return false;
    const isOpen = cellAt(maze, at) !== SOLID;
    if (isOpen && !lineBetween(maze, from, at)) return false;
    seen.push(at);
    return isOpen;
  };
  const blank = gridFromCells({ width, height, cells: new Uint8Array(width * height) });
  floodFill(blank, { x: from.x - left, y: from.y - top }, { passable, diagonal: true });
  return seen;
}

/** The places that a straight line from a place reaches, and the solid ones that border them. */
export function placesInSight(maze: Maze, from: Point, options: SightOptions = {}): Point[] {
  checkMaze(maze);
  checkPoint('from', from, maze);
  return look(maze, from, rangeOf(options));
}

/** Fog over the whole of a maze, until its first update. */
export function createFog(maze: Maze, options: SightOptions = {}): Fog {
  checkMaze(maze);
  const range = rangeOf(options);
  const levels = new Uint8Array(maze.cells.length);
  const stoodOn = new Uint8Array(maze.cells.length);
  let inSight: Point[] = [];
  let last = { at: maze.start, walk: '' };

  function update(game: Game): Point[] {
    checkGame(game);
    if (game.maze.cells.length !== levels.length || game.maze.width !== maze.width) {
      throw anotherMaze();
    }
    const before = new Map<number, number>();
    const set = (index: number, level: number): void => {
      if (!before.has(index)) before.set(index, levels[index]!);
      levels[index] = level;
    };
    if (!game.walk.startsWith(last.walk)) {
      levels.forEach((level, index) => {
        if (level !== HIDDEN) set(index, HIDDEN);
      });
      stoodOn.fill(0);
      inSight = [];
      last = { at: maze.start, walk: '' };
    }
    for (const point of inSight) set(indexOf(maze, point), REMEMBERED);
    for (const at of placesAlong(last.at, game.walk.slice(last.walk.length)).slice(0, -1)) {
      if (stoodOn[indexOf(maze, at)]) continue;
      stoodOn[indexOf(maze, at)] = 1;
      for (const point of look(maze, at, range)) set(indexOf(maze, point), REMEMBERED);
    }
    inSight = look(maze, game.at, range);
    stoodOn[indexOf(maze, game.at)] = 1;
    for (const point of inSight) set(indexOf(maze, point), IN_SIGHT);
    last = game;
    return [...before].flatMap(([index, was]) =>
      levels[index] === was ? [] : pointAt(maze, index),
    );
  }

  function visibilityOf(at: Point): Visibility {
    checkPoint('at', at, maze);
    return VISIBILITIES[levels[indexOf(maze, at)]!]!;
  }

  return { update, visibilityOf };
}
