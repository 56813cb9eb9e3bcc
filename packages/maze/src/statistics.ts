import { directions, indexOf, step, type Path } from '@grid-games/grid-core';
import { canWalk, exitCount, type Maze } from './maze.js';
import { reachFrom } from './reach.js';
import { solveMaze } from './solve.js';

/** What a maze is like. The figures count places, so they say little about a maze of pixels. */
export interface MazeStatistics {
  /** Places with one way out. */
  readonly deadEnds: number;
  /** Places with three or four ways out. */
  readonly junctions: number;
  /** The steps of the best route, keys included; `undefined` if there is no route. */
  readonly solutionLength: number | undefined;
  /**
   * Each side branch off the best route adds log₂(1 + its places), and the route adds
   * log₂(1 + its steps). Many deep wrong turns score high, and mere length scores little.
   */
  readonly difficulty: number | undefined;
}

function difficultyOf(maze: Maze, route: Path): number {
  const seen = new Uint8Array(maze.cells.length);
  for (const point of route.points) seen[indexOf(maze, point)] = 1;
  let score = Math.log2(1 + route.cost);
  // Nobody is misled by what lies beyond the goal.
  for (const point of route.points.slice(0, -1)) {
    for (const direction of directions) {
      if (!canWalk(maze, point, direction)) continue;
      score += Math.log2(1 + reachFrom(maze, indexOf(maze, step(point, direction)), seen).length);
    }
  }
  return Math.round(score);
}

/** Counts a maze's dead ends and junctions, and rates its best route. */
export function mazeStatistics(maze: Maze): MazeStatistics {
  const route = solveMaze(maze);
  let deadEnds = 0;
  let junctions = 0;
  for (const cell of maze.cells) {
    if (exitCount(cell) === 1) deadEnds++;
    if (exitCount(cell) > 2) junctions++;
  }
  const difficulty = route && difficultyOf(maze, route);
  return { deadEnds, junctions, solutionLength: route?.cost, difficulty };
}
