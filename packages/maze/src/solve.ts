import { bfs, gridFromCells, type Path, type Point } from '@grid-games/grid-core';
import { OPEN, type Maze } from './maze.js';

/** What to solve. */
export interface SolveOptions {
  /** The default is the maze's start. */
  readonly from?: Point;
}

/** The shortest route to the nearest goal, or `undefined` if there is none. */
export function solveMaze(maze: Maze, options: SolveOptions = {}): Path | undefined {
  return bfs(gridFromCells(maze), options.from ?? maze.start, maze.goals, {
    passable: () => true,
    canLeave: (cell, direction) => (cell & OPEN[direction]) !== 0,
  });
}
