/** What the page shows of a maze, in a form that can be posted. */
import { indexOf, pointAt, type Point } from '@grid-games/grid-core';
import {
  mazeDifficulty,
  mazeDistances,
  mazeStatistics,
  searchMaze,
  type Band,
  type Maze,
  type MazeStatistics,
} from '@grid-games/maze';

/** How far each place is from the nearest goal, row by row. A place that is shut off has -1. */
export interface Heat {
  readonly distances: Int32Array;
  readonly farthest: number;
}

export type Search = 'bfs' | 'astar';

export interface SearchTrace<Place> {
  readonly search: Search;
  /** The index of each place that was looked at, in turn. */
  readonly visited: Int32Array;
  /** How many steps each of those is from the start. */
  readonly distances: Int32Array;
  readonly route: readonly Place[] | undefined;
}

export interface Figures extends Omit<MazeStatistics, 'difficulty'> {
  readonly band: Band | undefined;
}

export function figuresOf(maze: Maze): Figures {
  const band = maze.kind === 'pixels' ? undefined : mazeDifficulty(maze)?.band;
  return { ...mazeStatistics(maze), band };
}

export function heatOf(maze: Maze): Heat {
  const steps = mazeDistances(maze, maze.goals);
  const distances = Int32Array.from(maze.cells, (_, index) => {
    const found = steps.get(pointAt(maze, index));
    return found === Infinity ? -1 : found;
  });
  return { distances, farthest: distances.reduce((most, each) => Math.max(most, each), 0) };
}

export function traceSearch(maze: Maze, algorithm: Search): SearchTrace<Point> {
  const search = searchMaze(maze, { algorithm });
  const fromStart = mazeDistances(maze, [maze.start]);
  const places: Point[] = [];
  for (;;) {
    const { done, value } = search.next();
    if (done) {
      const visited = Int32Array.from(places, (at) => indexOf(maze, at));
      const distances = Int32Array.from(places, (at) => fromStart.get(at));
      return { search: algorithm, visited, distances, route: value?.points };
    }
    places.push(value);
  }
}
