import { step, type Point } from '@grid-games/grid-core';
import type { Game } from '@grid-games/maze';
import { animate, dependOn, prefersReducedMotion, signal, watch } from '../../../kit/index.js';
import type { Geometry } from '../model/geometry.js';
import { STEP_TIME, stepsOf } from '../model/walk.js';
import { meanOf } from './line.js';

/** A figure that has fallen behind makes up most of the way in this many milliseconds. */
const CATCH_UP_TIME = 140;
/** A glide over pixels goes by stairs, which the mean of this many places irons out. */
const IRONED_PLACES = 4;

/** The player's figure, which moves along the walk and trails a little behind the game. */
export class Runner {
  readonly #geometry: Geometry;
  #points: Point[] = [];
  #recent: Point[] = [];
  #last: Pick<Game, 'at' | 'walk'> | undefined;
  /** How many steps the figure has come, in fractions. */
  readonly #shown = signal(0);
  /** Counts the changes to the points. */
  readonly #version = signal(0);

  constructor(geometry: Geometry) {
    this.#geometry = geometry;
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

  /** Walks after the player of a game, for as long as there is one. */
  follow(source: () => Game | undefined, lifetime: AbortSignal): void {
    watch(source, (game) => game && this.#takeUp(game), lifetime);
    watch(
      () => this.isMoving,
      (isMoving, moving) => {
        if (isMoving) animate((elapsed) => this.#advance(elapsed), moving);
      },
      lifetime,
    );
  }

  /** Takes up a game's new steps. For a game that does not follow from the last, the figure jumps. */
  #takeUp(game: Game): void {
    const known = this.#last && game.walk.startsWith(this.#last.walk) ? this.#last : undefined;
    let at = known?.at ?? game.maze.start;
    if (!known) {
      [this.#points, this.#recent] = [[], []];
      this.#add(at);
    }
    for (const direction of stepsOf(game.walk.slice(known?.walk.length))) {
      at = step(at, direction);
      this.#add(at);
    }
    this.#last = game;
    this.#version.value++;
    if (!known || prefersReducedMotion()) this.#advance(Infinity);
  }

  #advance(milliseconds: number): boolean {
    const end = this.#points.length - 1;
    const pace = Math.max(
      this.#geometry.stride / STEP_TIME,
      (end - this.#shown.value) / CATCH_UP_TIME,
    );
    this.#shown.value = Math.min(end, this.#shown.value + pace * milliseconds);
    return this.isMoving;
  }

  #add(at: Point): void {
    const kept = this.#geometry.maze.kind === 'pixels' ? IRONED_PLACES : 1;
    this.#recent = [...this.#recent, this.#geometry.clearOfWalls(at)].slice(-kept);
    this.#points.push(meanOf(this.#recent));
  }

  /** The two ends of the step that leads to a point. */
  #stretch(index: number): [Point, Point] {
    const from = this.points[Math.max(0, index - 1)] ?? { x: 0, y: 0 };
    return [from, this.#points[index] ?? from];
  }
}
