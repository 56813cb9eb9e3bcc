import { indexOf, pointAt, type Point } from '@grid-games/grid-core';
import { DOWN, LEFT, RIGHT, UP, type Maze, type Walls } from './maze.js';

/**
 * The index of every place that can be reached from one, nearest first. It enters no place that is
 * `seen`, and marks those that it enters. This spares `generateMaze` the weight of a pathfinder.
 */
export function reachFrom(
  { width, cells }: Walls,
  from: number,
  seen: Uint8Array = new Uint8Array(cells.length),
): number[] {
  const reached: number[] = [];
  const enter = (index: number): void => {
    if (seen[index] !== 0) return;
    seen[index] = 1;
    reached.push(index);
  };
  enter(from);
  for (const index of reached) {
    const cell = cells[index]!;
    if (cell & UP) enter(index - width);
    if (cell & RIGHT) enter(index + 1);
    if (cell & DOWN) enter(index + width);
    if (cell & LEFT) enter(index - 1);
  }
  return reached;
}

export function farthestFrom(walls: Walls, from: Point): Point {
  return pointAt(walls, reachFrom(walls, indexOf(walls, from)).at(-1)!);
}

/** Two places far apart in the region of a point: the very farthest, if it has no loops. */
export function farthestEnds(walls: Walls, inside: Point): Pick<Maze, 'start' | 'goals'> {
  const goal = farthestFrom(walls, inside);
  return { start: farthestFrom(walls, goal), goals: [goal] };
}
