/** What lies where. The platform's middle is at 0, 0, and y grows downward. */
import { createRandom, type Point } from '@grid-games/grid-core';

export const PLATFORM_RADIUS = 100;
/** Of the ball and of each asteroid. */
export const RADIUS = 7;
const ASTEROIDS = 14;
export const FORMATIONS = ['rack', 'scattered'] as const;

/** Where the ball starts, and comes back to. */
export const TEE: Point = { x: 0, y: 72 };
/** Scattered asteroids lie within this circle, which keeps them clear of the tee. */
const SCATTER = { x: 0, y: -14, radius: 66 };

export interface Setup {
  readonly formation: (typeof FORMATIONS)[number];
  readonly seed: string;
}

/** The ball, whose id is 0, or an asteroid. */
export interface Body extends Point {
  readonly id: number;
}

export function squaredDistance(from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return x * x + y * y;
}

export function isWithin(distance: number, from: Point, to: Point): boolean {
  return squaredDistance(from, to) < distance * distance;
}

/** Rows of two, three, four and five. */
function rack(): Point[] {
  return [2, 3, 4, 5].flatMap((count, row) =>
    Array.from({ length: count }, (_, index) => ({
      x: 8 * (2 * index - count + 1),
      y: 4 - 14 * row,
    })),
  );
}

function scattered(seed: string): Point[] {
  const random = createRandom(seed);
  const near = (middle: number): number =>
    middle - SCATTER.radius + random.below(2 * SCATTER.radius + 1);
  const points: Point[] = [];
  while (points.length < ASTEROIDS) {
    const at = { x: near(SCATTER.x), y: near(SCATTER.y) };
    const isCrowded = points.some((other) => isWithin(2 * RADIUS + 2, at, other));
    if (isWithin(SCATTER.radius, at, SCATTER) && !isCrowded) points.push(at);
  }
  return points;
}

/** The ball, then the asteroids, before the first shot. */
export function restingBodies({ formation, seed }: Setup): Body[] {
  const asteroids = formation === 'rack' ? rack() : scattered(seed);
  return [TEE, ...asteroids].map((at, id) => ({ ...at, id }));
}
