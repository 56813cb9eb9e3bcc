import {
  checkChoice,
  checkObject,
  directions,
  InputError,
  samePoint,
  step,
  type Direction,
  type Point,
} from '@grid-games/grid-core';
import { canWalk, checkMaze, checkWalls, isSolid, type Maze } from './maze.js';

/** What a game starts from. */
export interface Setup {
  readonly maze: Maze;
}

/** A walk through a maze, as an immutable value. */
export interface Game {
  readonly maze: Maze;
  /** Where the player stands. */
  readonly at: Point;
  readonly steps: number;
  /**
   * Each step's initial: `u`, `r`, `d` or `l`. Unlike an array a string grows without being
   * copied, and unlike a linked list it can be cloned at any length.
   */
  readonly walk: string;
  /** The keys still to collect. Until there are none, a goal is a place like any other. */
  readonly keysLeft: readonly Point[];
  readonly status: 'ready' | 'playing' | 'won';
}

/** One step, or several in a row. */
export type Move = Direction | readonly Direction[];

export function checkGame(game: Game): void {
  checkObject('game', game);
  checkWalls(game.maze);
}

export function isAmong(points: readonly Point[], at: Point): boolean {
  return points.some((point) => samePoint(point, at));
}

function arrive(game: Game, at: Point, walk: string): Game {
  const { maze } = game;
  const keysLeft = isAmong(game.keysLeft, at)
    ? game.keysLeft.filter((key) => !samePoint(key, at))
    : game.keysLeft;
  const won = keysLeft.length === 0 && isAmong(maze.goals, at);
  const status = won ? 'won' : walk === '' ? 'ready' : 'playing';
  return { maze, at, steps: walk.length, walk, keysLeft, status };
}

/** A game with the player at the maze's start. */
export function createGame(setup: Setup): Game {
  checkObject('setup', setup);
  const { maze } = setup;
  checkMaze(maze);
  const at = maze.start;
  if (isSolid(maze, at)) {
    const details = { field: 'start', points: [at] };
    throw new InputError('solid-place', 'The start is inside a wall.', details);
  }
  return arrive({ maze, at, steps: 0, walk: '', keysLeft: maze.keys, status: 'ready' }, at, '');
}

/**
 * Takes a step, or several up to the first that meets a wall. Walking into a wall, or on after the
 * win, returns the same game.
 */
export function play(game: Game, move: Move): Game {
  checkGame(game);
  const steps = (Array.isArray(move) ? move : [move]) as Direction[];
  for (const direction of steps) checkChoice('direction', direction, directions);
  let next = game;
  for (const direction of steps) {
    if (next.status === 'won' || !canWalk(next.maze, next.at, direction)) break;
    next = arrive(next, step(next.at, direction), next.walk + direction.charAt(0));
  }
  return next;
}

/** The places that some steps of a walk lead through, the first place included. */
export function placesAlong(from: Point, walk: string): Point[] {
  const points = [from];
  for (const initial of walk) {
    points.push(step(points.at(-1)!, directions['urdl'.indexOf(initial)]!));
  }
  return points;
}

/** Every place where the player has stood, in order, from the start. */
export function trailOf(game: Game): Point[] {
  checkGame(game);
  return placesAlong(game.maze.start, game.walk);
}
