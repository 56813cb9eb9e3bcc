import { step, type Point } from '@grid-games/grid-core';
import type { Game } from '@grid-games/maze';
import { stepsOf } from '../rules.js';
import type { Geometry } from './geometry.js';
import { meanOf } from './line.js';

/** How long a step takes, in milliseconds. A held key steps at this rate, so the walk looks even. */
export const STEP_TIME = 95;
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
  #shown = 0;

  constructor(geometry: Geometry) {
    this.#geometry = geometry;
  }

  /** The whole walk, on the board. */
  get points(): readonly Point[] {
    return this.#points;
  }

  /** How many of the points are behind the figure. */
  get passed(): number {
    return Math.floor(this.#shown) + 1;
  }

  get isMoving(): boolean {
    return this.#shown < this.#points.length - 1;
  }

  get position(): Point {
    const [from, to] = this.#stretch(this.passed);
    const share = this.#shown % 1;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  /** In degrees, clockwise from the right. */
  get heading(): number {
    const [from, to] = this.#stretch(Math.ceil(this.#shown));
    return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  }

  /** Takes up a game's new steps. For a game that does not follow from the last, the figure jumps. */
  follow(game: Game): void {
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
    if (!known) this.advance(Infinity);
  }

  advance(milliseconds: number): void {
    const end = this.#points.length - 1;
    const pace = Math.max(this.#geometry.stride / STEP_TIME, (end - this.#shown) / CATCH_UP_TIME);
    this.#shown = Math.min(end, this.#shown + pace * milliseconds);
  }

  #add(at: Point): void {
    const kept = this.#geometry.maze.kind === 'pixels' ? IRONED_PLACES : 1;
    this.#recent = [...this.#recent, this.#geometry.clearOfWalls(at)].slice(-kept);
    this.#points.push(meanOf(this.#recent));
  }

  /** The two ends of the step that leads to a point. */
  #stretch(index: number): [Point, Point] {
    const from = this.#points[Math.max(0, index - 1)] ?? { x: 0, y: 0 };
    return [from, this.#points[index] ?? from];
  }
}
