import {
  checkChoice,
  checkInteger,
  checkObject,
  createRandom,
  type Seed,
  type Size,
} from '@grid-games/grid-core';
import { backtracker } from './generators/backtracker.js';
import type { Maze } from './maze.js';

const MAX_SIDE = 2000;
const GENERATORS = { backtracker };

/** Every name that `algorithm` takes. */
export const algorithms = ['backtracker'] as const;

/** One of {@link algorithms}. */
export type Algorithm = (typeof algorithms)[number];

/** What to generate. The size counts cells. */
export interface GenerateOptions extends Size {
  readonly seed: Seed;
  /** The default is `'backtracker'`. */
  readonly algorithm?: Algorithm;
}

/** A perfect maze, with one route between any two cells, from the top left to the bottom right. */
export function generateMaze(options: GenerateOptions): Maze {
  checkObject('options', options);
  const { width, height, seed, algorithm = 'backtracker' } = options;
  checkInteger('width', width, 1, MAX_SIDE);
  // The start and the goal need a cell each.
  checkInteger('height', height, width === 1 ? 2 : 1, MAX_SIDE);
  checkChoice('algorithm', algorithm, algorithms);
  const cells = GENERATORS[algorithm]({ width, height }, createRandom(seed));
  return { width, height, cells, start: { x: 0, y: 0 }, goals: [{ x: width - 1, y: height - 1 }] };
}
