/** Work whose cost grows with the maze. Its arguments and results can be posted. */
import { indexOf, type Point } from '@grid-games/grid-core';
import {
  mazeDistances,
  mazeStatistics,
  reviewWalk,
  solveMaze,
  type Game,
  type Maze,
} from '@grid-games/maze';

/** A finished walk against the best one. */
export interface Verdict {
  readonly best: readonly Point[];
  readonly wrongTurns: readonly (readonly Point[])[];
}

/** How far each place is from the nearest goal, row by row. A place that is shut off has -1. */
export interface Heat {
  readonly distances: Int32Array;
  readonly farthest: number;
}

/**
 * A glide never keeps to the very places of the best route. Only the stretches that leave its
 * corridor, and get well away from it, are wrong turns.
 */
function strayings(maze: Maze, { best, wrongTurns }: Verdict, corridor: number): Point[][] {
  const distances = mazeDistances(maze, best);
  const stretches: Point[][] = [];
  for (const turn of wrongTurns) {
    stretches.push([]);
    for (const at of turn) {
      if (distances.get(at) > corridor) stretches.at(-1)?.push(at);
      else if (stretches.at(-1)?.length) stretches.push([]);
    }
  }
  return stretches.filter((stretch) => stretch.some((at) => distances.get(at) > 2 * corridor));
}

export const jobs = {
  statistics: mazeStatistics,

  /** Empty if there is no route. */
  route: (maze: Maze, from: Point, keys: readonly Point[]): readonly Point[] =>
    solveMaze(maze, { from, keys })?.points ?? [],

  /** `corridor` is how many places wide a corridor is. */
  verdict(game: Game, corridor: number): Verdict {
    const { best, wrongTurns } = reviewWalk(game);
    const verdict = { best: best?.points ?? [], wrongTurns };
    if (game.maze.kind !== 'pixels' || !best) return verdict;
    return { ...verdict, wrongTurns: strayings(game.maze, verdict, corridor) };
  },

  heat(maze: Maze): Heat {
    const steps = mazeDistances(maze, maze.goals);
    const distances = new Int32Array(maze.cells.length);
    let farthest = 0;
    for (let y = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) {
        const found = steps.get({ x, y });
        const distance = found === Infinity ? -1 : found;
        distances[indexOf(maze, { x, y })] = distance;
        farthest = Math.max(farthest, distance);
      }
    }
    return { distances, farthest };
  },
};

export type Jobs = typeof jobs;

export function runJob(name: keyof Jobs, args: readonly unknown[]): unknown {
  return (jobs[name] as (...args: readonly unknown[]) => unknown)(...args);
}
