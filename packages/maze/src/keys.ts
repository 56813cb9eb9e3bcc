import {
  checkInteger,
  checkObject,
  createRandom,
  indexOf,
  pointAt,
  type Point,
  type Random,
  type Seed,
} from '@grid-games/grid-core';
import { noRoomForKeys } from './errors.js';
import { checkMaze, exitCount, MAX_KEYS, type Maze } from './maze.js';
import { reachFrom } from './reach.js';

/** How many random places are weighed for each key. */
const TRIES = 6;

/** How many keys to hide, and the seed that decides where. */
export interface KeySetup {
  readonly count: number;
  readonly seed: Seed;
}

/** Places that may still get a key. There can be too many for a plain array. */
class Pool {
  length = 0;
  readonly #places: Int32Array;

  constructor(places: Int32Array, belongs: (index: number) => boolean) {
    this.#places = new Int32Array(places.length);
    for (let order = 0; order < places.length; order++) {
      if (belongs(places[order]!)) this.#places[this.length++] = places[order]!;
    }
  }

  at(slot: number): number {
    return this.#places[slot]!;
  }

  /** Removes a place, and keeps the rest in order. */
  take(slot: number): number {
    const index = this.at(slot);
    this.#places.copyWithin(slot, slot + 1, this.length--);
    return index;
  }
}

/** Of a few random numbers below `count`, the one that is farthest off. This spreads keys out. */
export function farthestOfSome(
  count: number,
  distanceOf: (slot: number) => number,
  random: Random,
): number {
  return Array.from({ length: TRIES }, () => random.below(count)).reduce((best, other) =>
    distanceOf(other) > distanceOf(best) ? other : best,
  );
}

export function chooseKeys(maze: Maze, count: number, random: Random): Point[] {
  if (count === 0) return [];
  const ends = new Set([maze.start, ...maze.goals].map((end) => indexOf(maze, end)));
  const reached = reachFrom(maze, maze.start);
  const isDeadEnd = (index: number): boolean => exitCount(maze.cells[index]!) === 1;
  const deadEnds = new Pool(reached, (index) => isDeadEnd(index) && !ends.has(index));
  const others = new Pool(reached, (index) => !isDeadEnd(index) && !ends.has(index));
  const limit = deadEnds.length + others.length;
  if (count > limit) throw noRoomForKeys('count', count, limit);

  const taken = [maze.start, maze.goals[0]!];
  const distanceToNearest = (index: number): number => {
    const { x, y } = pointAt(maze, index);
    return Math.min(...taken.map((other) => Math.abs(other.x - x) + Math.abs(other.y - y)));
  };
  for (let key = 0; key < count; key++) {
    const pool = deadEnds.length > 0 ? deadEnds : others;
    const slot = farthestOfSome(pool.length, (each) => distanceToNearest(pool.at(each)), random);
    taken.push(pointAt(maze, pool.take(slot)));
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
