/**
 * A heading is a number from 0 to 7, clockwise from up. Even ones are straight, and half of one is
 * its place in `directions`. An odd one is the diagonal between its two neighbours.
 */
export const UP = 0;
export const RIGHT = 2;
export const DOWN = 4;
export const LEFT = 6;
export const HEADINGS = 8;

export const STEP_X: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const STEP_Y: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];

export function isDiagonal(heading: number): boolean {
  return (heading & 1) === 1;
}

/** The heading some eighths of a turn clockwise, or anticlockwise if they are negative. */
export function turn(heading: number, eighths: number): number {
  return (heading + eighths) & 7;
}

/** The heading of a step, or of a straight or diagonal run, that moves by `x` and `y`. */
export function headingOf(x: number, y: number): number {
  if (x === 0) return y < 0 ? UP : DOWN;
  return x > 0 ? RIGHT + Math.sign(y) : LEFT - Math.sign(y);
}

/** The lowest heading in a set that has one bit for each. The set must not be empty. */
export function firstHeading(headings: number): number {
  return 31 - Math.clz32(headings & -headings);
}
