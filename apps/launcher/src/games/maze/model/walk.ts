import {
  directions,
  indexOf,
  step,
  type Direction,
  type Point,
  type Size,
} from '@grid-games/grid-core';

/** The initial of each step, as in `rrd`. */
export type Move = string;

/** A game of either kind. A place is a point of a square maze, or the index of a shaped maze's cell. */
export interface Walk<Place> {
  readonly maze: {
    readonly cells: ArrayLike<unknown>;
    readonly start: Place;
    readonly keys: readonly Place[];
  };
  readonly at: Place;
  readonly walk: string;
  readonly steps: number;
  readonly keysLeft: readonly Place[];
  readonly status: 'ready' | 'playing' | 'won';
}

/** A finished walk against the best one. */
export interface WalkReview<Place> {
  readonly best: readonly Place[];
  readonly wrongTurns: readonly (readonly Place[])[];
}

/** How long a step takes, in milliseconds. A held key steps at this rate, so the walk looks even. */
export const STEP_TIME = 95;

export function moveOf(steps: readonly Direction[]): Move {
  return steps.map((direction) => direction.charAt(0)).join('');
}

export function stepsOf(move: Move): Direction[] {
  return Array.from(move).flatMap((initial) => directions['urdl'.indexOf(initial)] ?? []);
}

/** The index of each place that some steps lead into. */
export function placesAlong(maze: Size, from: Point, move: Move): number[] {
  let at = from;
  return stepsOf(move).map((direction) => indexOf(maze, (at = step(at, direction))));
}

/** The direction of a step between two places that touch. */
export function directionBetween(from: Point, to: Point): Direction {
  if (from.x !== to.x) return to.x > from.x ? 'right' : 'left';
  return to.y > from.y ? 'down' : 'up';
}
