/** What the page shows of a maze, in a form that can be posted. */
import { indexOf, pointAt, type Path } from '@grid-games/grid-core';
import { mazeDistances, searchMaze, type Maze } from '@grid-games/maze';

/** How far each place is from the nearest goal, row by row. A place that is shut off has -1. */
export interface Heat {
  readonly distances: Int32Array;
  readonly farthest: number;
}

export type Search = 'bfs' | 'astar';

export interface SearchTrace {
  /** The index of each place that was looked at, in turn. */
  readonly visited: Int32Array;
  readonly route: Path | undefined;
}

export function heatOf(maze: Maze): Heat {
  const steps = mazeDistances(maze, maze.goals);
  const distances = Int32Array.from(maze.cells, (_, index) => {
    const found = steps.get(pointAt(maze, index));
    return found === Infinity ? -1 : found;
  });
  return { distances, farthest: distances.reduce((most, each) => Math.max(most, each), 0) };
}

export function traceSearch(maze: Maze, algorithm: Search): SearchTrace {
  const search = searchMaze(maze, { algorithm });
  const visited: number[] = [];
  for (;;) {
    const { done, value } = search.next();
    if (done) return { visited: Int32Array.from(visited), route: value };
    visited.push(indexOf(maze, value));
  }
}
