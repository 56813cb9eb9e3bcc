import type { Point } from '@grid-games/grid-core';
import { FULL_POWER, type Shot } from './physics.js';
import { RADIUS, squaredDistance, type Body } from './platform.js';

/** How the player means to shoot. Only the whole numbers of a `Shot` reach the rules. */
export interface Aim {
  /** In degrees, clockwise from straight up. */
  readonly bearing: number;
  /** From 0 to 1. */
  readonly power: number;
}

const RADIANS = Math.PI / 180;

export function bearingOf({ x, y }: Point): number {
  return Math.atan2(x, -y) / RADIANS;
}

/** The point that lies some way along an aim. */
export function along(from: Point, { bearing }: Aim, distance: number): Point {
  const angle = bearing * RADIANS;
  return { x: from.x + distance * Math.sin(angle), y: from.y - distance * Math.cos(angle) };
}

export function shotOf(aim: Aim): Shot {
  const { x, y } = along({ x: 0, y: 0 }, aim, aim.power * FULL_POWER);
  // Rounded toward zero, so that no shot passes full power.
  return { x: Math.trunc(x), y: Math.trunc(y) };
}

/** The first asteroid in the ball's way, and how far the ball rolls before it touches it. */
export function firstHit(
  [ball, ...asteroids]: readonly Body[],
  aim: Aim,
): { readonly asteroid: Body; readonly distance: number } | undefined {
  if (ball === undefined) return undefined;
  const way = along({ x: 0, y: 0 }, aim, 1);
  const hits = asteroids.flatMap((asteroid) => {
    const ahead = (asteroid.x - ball.x) * way.x + (asteroid.y - ball.y) * way.y;
    const overlap = (2 * RADIUS) ** 2 - (squaredDistance(ball, asteroid) - ahead ** 2);
    return ahead > 0 && overlap > 0 ? { asteroid, distance: ahead - Math.sqrt(overlap) } : [];
  });
  return hits.sort((first, second) => first.distance - second.distance)[0];
}
