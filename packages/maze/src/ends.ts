import {
  checkObject,
  checkPoint,
  createGrid,
  distanceMap,
  InputError,
  pointAt,
  reachableCells,
  type Point,
} from '@grid-games/grid-core';
import { cellAt, checkMaze, SOLID, type Maze, type Walls } from './maze.js';
import { WALK } from './reach.js';
import { squaredDistance } from './vectors.js';
import { windowAround } from './window.js';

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
  if (maze.kind !== 'pixels') return [goal];
  const { left, top, ...size } = windowAround(maze, goal, PATCH_STEPS);
  const inMaze = ({ x, y }: Point): Point => ({ x: left + x, y: top + y });
  const near = createGrid(size, (at) => cellAt(maze, inMaze(at)));
  const middle = { x: goal.x - left, y: goal.y - top };
  const steps = distanceMap(near, middle, WALK).cells;
  const others = [...reachableCells(near, middle, WALK)]
    .slice(1)
    .filter((index) => steps[index]! <= PATCH_STEPS);
  return [goal, ...others.map((index) => inMaze(pointAt(size, index)))];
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
