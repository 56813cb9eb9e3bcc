import {
  checkObject,
  checkPoint,
  directions,
  indexOf,
  InputError,
  pointAt,
  step,
  type Point,
} from '@grid-games/grid-core';
import { squaredDistance } from './gaps.js';
import { cellAt, checkMaze, OPEN, SOLID, type Maze, type Walls } from './maze.js';

/** In a maze of pixels a goal is a patch, this many steps from its middle, that a glide can hit. */
const PATCH_STEPS = 4;

/** New ends for a maze, in places. An end that is left out stays where it is. */
export interface NewEnds {
  readonly start?: Point;
  readonly goal?: Point;
}

/** The place itself, or the nearest one that is not solid. */
export function nearestOpen(walls: Walls, to: Point): Point {
  if (cellAt(walls, to) !== SOLID) return { x: to.x, y: to.y };
  let nearest = to;
  let least = Infinity;
  walls.cells.forEach((cell, index) => {
    const distance = cell === SOLID ? Infinity : squaredDistance(pointAt(walls, index), to);
    if (distance < least) [nearest, least] = [pointAt(walls, index), distance];
  });
  if (least < Infinity) return nearest;
  throw new InputError('solid-place', 'The maze has no open place.', { points: [to] });
}

/** The places that count as reaching a goal, the goal itself first. */
export function goalPatch(maze: Walls & Pick<Maze, 'kind'>, goal: Point): Point[] {
  const patch = new Map([[indexOf(maze, goal), goal]]);
  for (let round = 0; maze.kind === 'pixels' && round < PATCH_STEPS; round++) {
    for (const point of [...patch.values()]) {
      for (const direction of directions) {
        const next = step(point, direction);
        if (cellAt(maze, point) & OPEN[direction]) patch.set(indexOf(maze, next), next);
      }
    }
  }
  return [...patch.values()];
}

/** The maze with its start or goal moved. An end on a wall goes to the nearest open place. */
export function moveEnds(maze: Maze, ends: NewEnds): Maze {
  checkMaze(maze);
  checkObject('ends', ends);
  const { start, goal } = ends;
  if (start !== undefined) checkPoint('start', start, maze);
  if (goal !== undefined) checkPoint('goal', goal, maze);
  return {
    ...maze,
    start: start ? nearestOpen(maze, start) : maze.start,
    goals: goal ? goalPatch(maze, nearestOpen(maze, goal)) : maze.goals,
  };
}
