import type { Point } from '@grid-games/grid-core';
import {
  animate,
  batch,
  dependOn,
  prefersReducedMotion,
  signal,
  watch,
} from '../../../kit/index.js';
import { STEP_TIME, type Walk } from '../model/walk.js';

/** A figure that has fallen behind makes up most of the way in this many milliseconds. */
const CATCH_UP_TIME = 140;

/** The player's figure, which moves along a line of points and trails a little behind its end. */
export class Runner {
  readonly #stride: number;
  #points: Point[] = [];
  /** How many steps the figure has come, in fractions. */
  readonly #shown = signal(0);
  /** Counts the changes to the points. */
  readonly #version = signal(0);

  /** `stride` is how many points make a unit. */
  constructor(stride: number) {
    this.#stride = stride;
  }

  /** The whole walk, on the board. */
  get points(): readonly Point[] {
    return dependOn(this.#version, this.#points);
  }

  /** How many of the points are behind the figure. */
  get passed(): number {
    return Math.floor(this.#shown.value) + 1;
  }

  get isMoving(): boolean {
    return this.#shown.value < this.points.length - 1;
  }

  get position(): Point {
    const [from, to] = this.#stretch(this.passed);
    const share = this.#shown.value % 1;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  /** In degrees, clockwise from the right. */
  get heading(): number {
    const [from, to] = this.#stretch(Math.ceil(this.#shown.value));
    return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  }

  /**
   * Takes up each new step of a game, and jumps to a game that does not follow from the last.
   * `pointsOf` gives the points after an earlier game, or without one the whole walk.
   */
  follow<Place>(
    source: () => Walk<Place> | undefined,
    pointsOf: (game: Walk<Place>, earlier: Walk<Place> | undefined) => readonly Point[],
    lifetime: AbortSignal,
  ): void {
    let last: Walk<Place> | undefined;
    const takeUp = (game: Walk<Place>): void => {
      const earlier = last && game.walk.startsWith(last.walk) ? last : undefined;
      if (!earlier) this.#points = [];
      for (const point of pointsOf(game, earlier)) this.#points.push(point);
      this.#version.value++;
      if (!earlier || prefersReducedMotion()) this.#advance(Infinity);
      last = game;
    };
    watch(source, (game) => game && batch(() => takeUp(game)), lifetime);
    watch(
      () => this.isMoving,
      (isMoving, moving) => {
        if (isMoving) animate((elapsed) => this.#advance(elapsed), moving);
      },
      lifetime,
    );
  }

  #advance(milliseconds: number): boolean {
    const end = this.#points.length - 1;
    const pace = Math.max(this.#stride / STEP_TIME, (end - this.#shown.value) / CATCH_UP_TIME);
    this.#shown.value = Math.min(end, this.#shown.value + pace * milliseconds);
    return this.isMoving;
  }

  /** The two ends of the step that leads to a point. */
  #stretch(index: number): [Point, Point] {
    const from = this.points[Math.max(0, index - 1)] ?? { x: 0, y: 0 };
    return [from, this.#points[index] ?? from];
  }
}
