/** Points as vectors. None of these uses a function whose result differs between engines. */
import type { Point } from '@grid-games/grid-core';

export const ORIGIN: Point = { x: 0, y: 0 };

export function minus(to: Point, from: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The point that is some multiple of a vector away from another. */
export function moved(from: Point, by: Point, times: number): Point {
  return { x: from.x + by.x * times, y: from.y + by.y * times };
}

/** The point that is some share of the way from one to another. */
export function between(from: Point, to: Point, share = 0.5): Point {
  return moved(from, minus(to, from), share);
}

export function dot(first: Point, second: Point): number {
  return first.x * second.x + first.y * second.y;
}

/** Above 0 if the second vector points clockwise of the first, with y downwards. */
export function cross(first: Point, second: Point): number {
  return first.x * second.y - first.y * second.x;
}

export function lengthOf(vector: Point): number {
  return Math.sqrt(dot(vector, vector));
}

export function squaredDistance(first: Point, second: Point): number {
  return (first.x - second.x) ** 2 + (first.y - second.y) ** 2;
}

export function distance(from: Point, to: Point): number {
  return lengthOf(minus(to, from));
}

/** The vector of length 1 that points from one point to another. */
export function towards(from: Point, to: Point): Point {
  const length = distance(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}
