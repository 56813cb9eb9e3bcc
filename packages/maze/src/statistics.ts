import {
  directions,
  findRegions,
  gridFromCells,
  step,
  type Path,
  type Point,
} from '@grid-games/grid-core';
import { cellAt, exitCount, OPEN, type Maze } from './maze.js';
import { solveMaze } from './solve.js';
import { tileMask } from './tiles.js';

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

/** The side branches: the regions that are left once the route is walled up, and their places. */
function branchesOff(
  maze: Maze,
  route: Path,
): { branchAt: (at: Point) => number; places: Int32Array } {
  const { width, height, solid } = tileMask(maze);
  const scale = maze.kind === 'cells' ? 2 : 1;
  const tileAt = (x: number, y: number): number =>
    (scale * (y + 1) - 1) * width + scale * (x + 1) - 1;
  for (const { x, y } of route.points) solid[tileAt(x, y)] = 1;
  const { labels, sizes } = findRegions(gridFromCells({ width, height, cells: solid }), {
    passable: (isWall) => isWall === 0,
  });
  const places = new Int32Array(sizes.length);
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      const branch = labels.cells[tileAt(x, y)]!;
      if (branch >= 0) places[branch]!++;
    }
  }
  return { branchAt: ({ x, y }) => labels.cells[tileAt(x, y)]!, places };
}

function difficultyOf(maze: Maze, route: Path): number {
  const { branchAt, places } = branchesOff(maze, route);
  let score = Math.log2(1 + route.cost);
  // Nobody is misled by what lies beyond the goal.
  for (let steps = 0; steps < route.cost; steps++) {
    const point = route.points[steps]!;
    const cell = cellAt(maze, point);
    for (const direction of directions) {
      const branch = cell & OPEN[direction] ? branchAt(step(point, direction)) : -1;
      if (branch < 0) continue;
      score += Math.log2(1 + places[branch]!);
      // A branch that joins the route twice counts once.
      places[branch] = 0;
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
