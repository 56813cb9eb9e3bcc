import {
  checkInteger,
  checkObject,
  createRandom,
  indexOf,
  InputError,
  pointAt,
  type Point,
  type Random,
  type Seed,
} from '@grid-games/grid-core';
import { checkMaze, exitCount, MAX_KEYS, type Maze } from './maze.js';
import { reachFrom } from './reach.js';

/** Each key is the loneliest of this many random places, which spreads the keys out. */
const TRIES = 6;

/** How many keys to hide, and the seed that decides where. */
export interface KeySetup {
  readonly count: number;
  readonly seed: Seed;
}

export function chooseKeys(maze: Maze, count: number, random: Random): Point[] {
  if (count === 0) return [];
  const ends = new Set([maze.start, ...maze.goals].map((end) => indexOf(maze, end)));
  const deadEnds: number[] = [];
  const others: number[] = [];
  for (const index of reachFrom(maze, indexOf(maze, maze.start))) {
    if (!ends.has(index)) (exitCount(maze.cells[index]!) === 1 ? deadEnds : others).push(index);
  }
  const limit = deadEnds.length + others.length;
  if (count > limit) {
    const message = `There is room for ${limit} keys, not ${count}.`;
    throw new InputError('no-room-for-keys', message, { field: 'count', value: count, limit });
  }

  const taken = [maze.start, maze.goals[0]!];
  const loneliness = (index: number): number => {
    const { x, y } = pointAt(maze, index);
    return Math.min(...taken.map((other) => Math.abs(other.x - x) + Math.abs(other.y - y)));
  };
  for (let key = 0; key < count; key++) {
    const pool = deadEnds.length > 0 ? deadEnds : others;
    const slot = Array.from({ length: TRIES }, () => random.below(pool.length)).reduce(
      (best, other) => (loneliness(pool[other]!) > loneliness(pool[best]!) ? other : best),
    );
    taken.push(pointAt(maze, pool.splice(slot, 1)[0]!));
  }
  return taken.slice(2);
}

/** The maze with new keys, spread over the dead ends that can be reached from its start. */
export function placeKeys(maze: Maze, setup: KeySetup): Maze {
  checkMaze(maze);
  checkObject('setup', setup);
  checkInteger('count', setup.count, 0, MAX_KEYS);
  return { ...maze, keys: chooseKeys(maze, setup.count, createRandom(setup.seed)) };
}
