/** Turns the keys that are down into movement, at a pace that does not depend on the system's repeat. */
import { step, type Direction, type Point } from '@grid-games/grid-core';
import { STEP_TIME } from './walk.js';

/** A key that is down for this many milliseconds is held, and not tapped. */
const HOLD_TIME = 190;
/** A turn that is tapped a little before its opening waits for this many steps. */
const TURN_PATIENCE = 2;

export interface Steering {
  press(direction: Direction): void;
  release(direction: Direction): void;
  releaseAll(): void;
}

/** Steps, or runs. `move` returns how many milliseconds the move takes to show, or 0 at a wall. */
export function stepSteering(move: (direction: Direction) => number): Steering {
  /** The latest key comes first. */
  let held: Direction[] = [];
  let earlyTurn: { readonly direction: Direction; patience: number } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wait(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(repeat, milliseconds);
  }

  function repeat(): void {
    const turn = earlyTurn;
    if (turn && turn.patience-- === 0) earlyTurn = undefined;
    // With two opposite keys down, falling back to the older would rock the player to and fro.
    const [latest] = held;
    const ways = held.filter((direction) => !latest || !areOpposite(direction, latest));
    for (const direction of turn ? [turn.direction, ...ways] : ways) {
      const time = move(direction);
      if (time === 0) continue;
      if (direction === turn?.direction) earlyTurn = undefined;
      wait(time);
      return;
    }
    wait(STEP_TIME);
  }

  function releaseAll(): void {
    held = [];
    earlyTurn = undefined;
    clearTimeout(timer);
  }

  return {
    press(direction) {
      const others = held.filter((other) => other !== direction);
      held = [direction, ...others];
      const time = move(direction);
      const isEarly = time === 0 && others.length > 0;
      earlyTurn = isEarly ? { direction, patience: TURN_PATIENCE } : undefined;
      // An early turn leaves the beat of the held key as it is.
      if (!isEarly) wait(Math.max(time, HOLD_TIME));
    },
    release(direction) {
      held = held.filter((other) => other !== direction);
      if (held.length === 0) releaseAll();
    },
    releaseAll,
  };
}

function headingOf(directions: readonly Direction[]): Point {
  return directions.reduce(step, { x: 0, y: 0 });
}

function areOpposite(one: Direction, other: Direction): boolean {
  const { x, y } = headingOf([one, other]);
  return x === 0 && y === 0;
}

interface Glider {
  glide(heading: Point): void;
  stop(): void;
}

/** A tap glides until a wall, a held key until it is let go, and two keys glide at a slant. */
export function glideSteering(glider: Glider): Steering {
  const heldSince = new Map<Direction, number>();

  return {
    press(direction) {
      heldSince.set(direction, performance.now());
      glider.glide(headingOf([...heldSince.keys()]));
    },
    release(direction) {
      const since = heldSince.get(direction);
      if (since === undefined) return;
      heldSince.delete(direction);
      if (heldSince.size > 0) glider.glide(headingOf([...heldSince.keys()]));
      else if (performance.now() - since > HOLD_TIME) glider.stop();
    },
    releaseAll() {
      heldSince.clear();
      glider.stop();
    },
  };
}
