import type { Direction, Point } from '@grid-games/grid-core';
import { dragTowards, straightWayTo } from '@grid-games/maze';
import type { Geometry } from '../board/geometry.js';
import type { Touchable } from '../scene.js';
import { settings } from '../settings.js';
import type { Walker } from './walker.js';
import { wayRound } from './way-round.js';

/** A swipe takes one step for each stretch of this many pixels. */
const SWIPE_LENGTH = 28;
/** A swipe that bends by less than this, in radians, is still the same swipe. */
const SWIPE_BEND = 0.6;
/** A press within this many units of the player is on it. */
const REACH = 0.8;
/** A dragged player goes round the end of a wall, if that takes at most this many units. */
const DETOUR = 3;

function directionOfSwipe({ x, y }: Point): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

function angleBetween(one: Point, other: Point): number {
  return Math.abs(Math.atan2(one.x * other.y - one.y * other.x, one.x * other.x + one.y * other.y));
}

/** Moves the player by clicks, drags and swipes. */
export class Hand implements Touchable {
  readonly #walker: Walker;
  readonly #geometry: Geometry;
  readonly #missed: () => void;
  #swipe: Point = { x: 0, y: 0 };
  #lastSwipe: Point | undefined;

  /** `missed` is called for a tap on a place that is out of sight. */
  constructor(walker: Walker, geometry: Geometry, missed: () => void) {
    this.#walker = walker;
    this.#geometry = geometry;
    this.#missed = missed;
  }

  tap(at: Point, byFinger: boolean): void {
    const { game } = this.#walker;
    const wasGliding = this.#walker.isGliding;
    // A finger is wider than a corridor, so one that lands beside the player's row or column means it.
    const inLine = [
      { x: at.x, y: game.at.y },
      { x: game.at.x, y: at.y },
    ].filter((meant) => byFinger && this.#geometry.distance(meant, at) <= 1);
    const steps = [at, ...inLine].map((to) => straightWayTo(game, to)).find(Boolean);
    this.#walker.take(steps ?? []);
    if (!steps && !wasGliding) this.#missed();
  }

  grabs(at: Point, slack: number | undefined): boolean {
    const { game } = this.#walker;
    if (game.status === 'won') return false;
    if (this.#geometry.distance(game.at, at) <= Math.max(REACH, slack ?? 0)) return true;
    // A finger that starts anywhere else is swiping.
    return slack === undefined && straightWayTo(game, at) !== undefined;
  }

  lead(to: Point): void {
    if (this.#walker.isGliding) this.#walker.stop();
    const { game } = this.#walker;
    const { maze, stride } = this.#geometry;
    const mayGoRound = maze.kind === 'pixels' && !straightWayTo(game, to);
    const detour = mayGoRound ? wayRound(maze, game.at, to, DETOUR * stride) : undefined;
    const steps = detour ?? dragTowards(game, to);
    if (stride > 1) this.#walker.trace(steps);
    else this.#walker.take(steps);
  }

  swipe(by: Point): void {
    const swipe = { x: this.#swipe.x + by.x, y: this.#swipe.y + by.y };
    const isLongEnough = Math.hypot(swipe.x, swipe.y) >= SWIPE_LENGTH;
    this.#swipe = isLongEnough ? { x: 0, y: 0 } : swipe;
    if (!isLongEnough) return;
    const glides = this.#geometry.maze.kind === 'pixels';
    if (!glides && settings.values.pace === 'step') {
      this.#walker.step(directionOfSwipe(swipe));
      return;
    }
    if (this.#lastSwipe && angleBetween(this.#lastSwipe, swipe) < SWIPE_BEND) return;
    this.#lastSwipe = swipe;
    if (glides) this.#walker.glide(swipe);
    else this.#walker.run(directionOfSwipe(swipe));
  }

  release(): void {
    this.#swipe = { x: 0, y: 0 };
    this.#lastSwipe = undefined;
    if (!this.#walker.isGliding) this.#walker.stop();
  }
}
