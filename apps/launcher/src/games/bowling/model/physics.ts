/**
 * One shot, in fixed steps. A save holds only the shots, so every browser must get the very same
 * numbers: this uses + − × ÷ and the square root, which IEEE 754 defines to the last bit, and never
 * `Math.sin`, `Math.hypot` or `**`, which it does not. No constant here may change.
 */
import type { Point } from '@grid-games/grid-core';
import { isWithin, PLATFORM_RADIUS, RADIUS, squaredDistance, TEE, type Body } from './platform.js';

export const STEPS_PER_SECOND = 240;
/** The length of the hardest shot. */
export const FULL_POWER = 1000;

/** Speeds are in units a step. A full shot would roll about six times across the platform. */
const TOP_SPEED = 2;
const FRICTION = 0.0016;
const MIDDLE: Point = { x: 0, y: 0 };

/** The ball's velocity, in thousandths of the top speed. */
export type Shot = Point;

export interface MovingBody {
  readonly id: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** How many steps ago it left the platform, counting from 1; or 0 while it is on it. */
  fallen: number;
}

/** A shot under way. Its bodies change in place. */
export class Simulation {
  readonly bodies: readonly MovingBody[];
  collisions = 0;

  constructor(bodies: readonly Body[], shot: Shot) {
    this.bodies = bodies.map((body) => {
      const scale = body.id === 0 ? TOP_SPEED / FULL_POWER : 0;
      return { ...body, vx: shot.x * scale, vy: shot.y * scale, fallen: 0 };
    });
  }

  get isAtRest(): boolean {
    return this.bodies.every(({ vx, vy, fallen }) => fallen > 0 || (vx === 0 && vy === 0));
  }

  step(): void {
    for (const body of this.bodies) roll(body);
    const onPlatform = this.bodies.filter(({ fallen }) => fallen === 0);
    onPlatform.forEach((one, index) => {
      for (const other of onPlatform.slice(index + 1)) if (collide(one, other)) this.collisions++;
    });
  }
}

function roll(body: MovingBody): void {
  body.x += body.vx;
  body.y += body.vy;
  if (body.fallen > 0 || !isWithin(PLATFORM_RADIUS, body, MIDDLE)) {
    body.fallen++;
    return;
  }
  const speed = Math.sqrt(body.vx * body.vx + body.vy * body.vy);
  const kept = speed > FRICTION ? 1 - FRICTION / speed : 0;
  body.vx *= kept;
  body.vy *= kept;
}

/** Equal masses that meet trade their speeds along the line between them. Says whether they met. */
function collide(one: MovingBody, other: MovingBody): boolean {
  const [x, y] = [other.x - one.x, other.y - one.y];
  const closing = (one.vx - other.vx) * x + (one.vy - other.vy) * y;
  if (closing <= 0 || !isWithin(2 * RADIUS, one, other)) return false;
  const share = closing / squaredDistance(one, other);
  one.vx -= share * x;
  one.vy -= share * y;
  other.vx += share * x;
  other.vy += share * y;
  return true;
}

/** The tee, or if that is taken, the first free spot above it or beside those. */
function returnSpot(asteroids: readonly Body[]): Point {
  const spots = [0, -30, 30, -60, 60].flatMap((x) =>
    [0, 30, 60, 90, 120].map((back) => ({ x, y: TEE.y - back })),
  );
  // An asteroid can block one spot at most, and there are more spots than asteroids.
  return spots.find((spot) => !asteroids.some((at) => isWithin(2 * RADIUS, at, spot))) ?? TEE;
}

/** Where a shot leaves the bodies. Asteroids that fell are gone, and a ball that fell is back. */
export function shoot(bodies: readonly Body[], shot: Shot): Body[] {
  const simulation = new Simulation(bodies, shot);
  while (!simulation.isAtRest) simulation.step();
  const left = simulation.bodies.flatMap(({ id, x, y, fallen }) => (fallen ? [] : { id, x, y }));
  return left[0]?.id === 0 ? left : [{ id: 0, ...returnSpot(left) }, ...left];
}
