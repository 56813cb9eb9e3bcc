import {
  gridFromCells,
  pointAt,
  reachableCells,
  type Point,
  type WalkOptions,
} from '@grid-games/grid-core';
import { DOWN, LEFT, RIGHT, SOLID, UP, type Maze, type Walls } from './maze.js';

/** How grid-core's searches read a maze's bytes. */
export const WALK: WalkOptions<number> = {
  passable: (cell) => cell !== SOLID,
  // Comparisons, since looking a changing name up in a table takes longer than the rest of a step.
  canLeave: (cell, way) =>
    (cell & (way === 'up' ? UP : way === 'right' ? RIGHT : way === 'down' ? DOWN : LEFT)) !== 0,
};

/** The index of every place that can be reached from one, nearest first. */
export function reachFrom(walls: Walls, from: Point): Int32Array {
  return reachableCells(gridFromCells(walls), from, WALK);
}

export function farthestFrom(walls: Walls, from: Point): Point {
  const last = reachFrom(walls, from).at(-1);
  return last === undefined ? from : pointAt(walls, last);
}

/** Two places far apart in the region of a point: the very farthest, if it has no loops. */
export function farthestEnds(walls: Walls, inside: Point): Pick<Maze, 'start' | 'goals'> {
  const goal = farthestFrom(walls, inside);
  return { start: farthestFrom(walls, goal), goals: [goal] };
}
