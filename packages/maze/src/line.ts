import { step, type Direction, type Point } from '@grid-games/grid-core';
import { cellAt, OPEN, type Maze } from './maze.js';

/** Steps that keep to a straight line, and whether they got to its end. */
interface LineWalk {
  readonly steps: Direction[];
  readonly end: Point;
  readonly blocked: boolean;
}

/**
 * Walks from the middle of a place along a heading, through each place that the line crosses, for
 * `length` steps or until a wall. Where it runs exactly through a corner, either way round will do.
 */
export function walkLine(maze: Maze, from: Point, heading: Point, length: number): LineWalk {
  const sideways = heading.x < 0 ? 'left' : 'right';
  const upright = heading.y < 0 ? 'up' : 'down';
  const isOpen = (at: Point, way: Direction): boolean => (cellAt(maze, at) & OPEN[way]) !== 0;
  const steps: Direction[] = [];
  let end = from;
  while (steps.length < length) {
    // Negative if the line meets the place's side before its top or bottom.
    const lead =
      (2 * Math.abs(end.x - from.x) + 1) * Math.abs(heading.y) -
      (2 * Math.abs(end.y - from.y) + 1) * Math.abs(heading.x);
    const goesSideways =
      lead < 0 || (lead === 0 && isOpen(end, sideways) && isOpen(step(end, sideways), upright));
    const way = goesSideways ? sideways : upright;
    if (!isOpen(end, way)) return { steps, end, blocked: true };
    steps.push(way);
    end = step(end, way);
  }
  return { steps, end, blocked: false };
}

/** The steps along the straight line between two places, unless a wall is in the way. */
export function lineBetween(maze: Maze, from: Point, to: Point): Direction[] | undefined {
  const heading = { x: to.x - from.x, y: to.y - from.y };
  const line = walkLine(maze, from, heading, Math.abs(heading.x) + Math.abs(heading.y));
  return line.blocked ? undefined : line.steps;
}
