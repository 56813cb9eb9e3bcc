/** Each of these turns a player's wish into steps for `play`. None changes the game. */
import {
  checkChoice,
  checkInteger,
  checkObject,
  checkPoint,
  directions,
  indexOf,
  samePoint,
  step,
  type Direction,
  type Point,
} from '@grid-games/grid-core';
import { checkGame, isAmong, type Game } from './game.js';
import { lineBetween, walkLine } from './line.js';
import { canWalk, checkVector, MAX_SIDE, type Maze } from './maze.js';
import { ORIGIN, squaredDistance } from './vectors.js';

/** No straight line across a maze is longer. */
const LONGEST_LINE = 2 * MAX_SIDE;

/** How a glide ends. */
export interface GlideOptions {
  /** The most steps to take, such as one frame's worth. By default only a wall stops a glide. */
  readonly maxSteps?: number;
  /**
   * How many places a glide may step aside to get past a wall that it meets at a slant, so that it
   * follows a curve. The default is 0.
   */
  readonly slide?: number;
}

function turn(direction: Direction, quarters: number): Direction {
  return directions[(directions.indexOf(direction) + quarters) % 4]!;
}

/** The steps along a corridor, round its bends, to the next junction, dead end, key or goal. */
export function runToJunction(game: Game, direction: Direction): Direction[] {
  checkGame(game);
  const { maze } = game;
  const steps: Direction[] = [];
  let ways = canWalk(maze, game.at, direction) ? [direction] : [];
  for (let at = game.at; ways.length === 1;) {
    const way = ways[0]!;
    steps.push(way);
    at = step(at, way);
    // A corridor can be a ring with no junction at all.
    if (samePoint(at, game.at) || isAmong(game.keysLeft, at) || isAmong(maze.goals, at)) break;
    ways = directions.filter((next) => next !== turn(way, 2) && canWalk(maze, at, next));
  }
  return steps;
}

/** The steps straight to a place, or `undefined` if a wall hides it from the player. */
export function straightWayTo(game: Game, to: Point): Direction[] | undefined {
  checkGame(game);
  checkPoint('to', to, game.maze);
  return lineBetween(game.maze, game.at, to);
}

/** The fewest steps aside after which a step in a direction meets no wall, and that step. */
function sidestep(maze: Maze, from: Point, direction: Direction, most: number): Direction[] {
  const [best = []] = [turn(direction, 1), turn(direction, 3)]
    .flatMap((aside) => {
      const steps: Direction[] = [];
      for (let at = from; steps.length < most && canWalk(maze, at, aside);) {
        at = step(at, aside);
        steps.push(aside);
        if (canWalk(maze, at, direction)) return [[...steps, direction]];
      }
      return [];
    })
    .sort((first, second) => first.length - second.length);
  return best;
}

/** The steps in a direction, or along any heading such as a swipe's, until a wall stops them. */
export function glide(
  game: Game,
  heading: Direction | Point,
  options: GlideOptions = {},
): Direction[] {
  checkGame(game);
  checkObject('options', options);
  const { maxSteps = LONGEST_LINE, slide = 0 } = options;
  checkInteger('maxSteps', maxSteps, 0, Number.MAX_SAFE_INTEGER);
  checkInteger('slide', slide, 0, MAX_SIDE);
  if (typeof heading === 'string') checkChoice('heading', heading, directions);
  const vector = typeof heading === 'string' ? step(ORIGIN, heading) : heading;
  checkVector('heading', vector);
  if (samePoint(vector, ORIGIN)) return [];

  const sideways = vector.x < 0 ? 'left' : 'right';
  const upright = vector.y < 0 ? 'up' : 'down';
  const chiefly = Math.abs(vector.x) >= Math.abs(vector.y) ? sideways : upright;
  const steps: Direction[] = [];
  // Every round gains a place in the chief direction, so the glide ends.
  for (let at = game.at; steps.length < maxSteps;) {
    const line = walkLine(game.maze, at, vector, maxSteps - steps.length);
    steps.push(...line.steps);
    if (!line.blocked || slide === 0) break;
    const past: Direction[] = canWalk(game.maze, line.end, chiefly)
      ? [chiefly]
      : sidestep(game.maze, line.end, chiefly, slide);
    if (past.length === 0) break;
    steps.push(...past);
    at = past.reduce(step, line.end);
  }
  return steps.slice(0, maxSteps);
}

/**
 * The steps that bring the player as near to a dragged finger as it can get without ever stepping
 * away from it: along a wall or round a bend, but not through the maze. The finger is measured in
 * places, and may be between them or off the maze.
 */
export function dragTowards(game: Game, finger: Point): Direction[] {
  checkGame(game);
  checkVector('finger', finger);
  const { maze } = game;
  const distance = (at: Point): number => squaredDistance(at, finger);
  const enteredBy = new Map<number, Direction>();
  const waiting = [game.at];
  let nearest = game.at;
  // Depth first, best step first, so that in the open the way is straight and found at once.
  for (let at = waiting.pop(); at; at = waiting.pop()) {
    const here = at;
    if (distance(here) < distance(nearest)) nearest = here;
    const nearer = directions
      .filter((way) => distance(step(here, way)) < distance(here))
      .sort((first, second) => distance(step(here, second)) - distance(step(here, first)));
    if (nearer.length === 0) break;
    for (const way of nearer) {
      const next = step(here, way);
      if (!canWalk(maze, here, way) || enteredBy.has(indexOf(maze, next))) continue;
      enteredBy.set(indexOf(maze, next), way);
      waiting.push(next);
    }
  }

  const steps: Direction[] = [];
  for (let at = nearest; !samePoint(at, game.at); at = step(at, turn(steps.at(-1)!, 2))) {
    steps.push(enteredBy.get(indexOf(maze, at))!);
  }
  return lineBetween(maze, game.at, nearest) ?? steps.reverse();
}
