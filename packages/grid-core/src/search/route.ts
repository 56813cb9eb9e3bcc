import type { Path } from '../path.js';
import type { Point } from '../point.js';
import { isDiagonal, STEP_X, STEP_Y } from './heading.js';
import type { Terrain } from './terrain.js';

/** Sums of the same costs in another order differ by less than this part of themselves. */
const ROUNDING = 2 ** -44;

/**
 * Some steps in one heading, packed into a number: a path through a large maze has tens of thousands
 * of legs, and objects for them would take longer to collect than the search takes to run.
 */
type Leg = number;

const toLeg = (heading: number, length: number): Leg => (length << 3) | heading;
const headingOf = (leg: Leg): number => leg & 7;
const lengthOf = (leg: Leg): number => leg >> 3;

/**
 * A path under construction, as legs with a turn between each two. One that straightens takes out
 * zigzags that no wall or cost calls for, so it may cross cells that its search never visited.
 */
export class Route {
  readonly #terrain: Terrain;
  readonly #start: number;
  readonly #straightens: boolean;
  readonly #legs: Leg[] = [];
  #end: number;

  constructor(terrain: Terrain, start: number, straightens: boolean) {
    this.#terrain = terrain;
    this.#start = this.#end = start;
    this.#straightens = straightens;
  }

  extend(heading: number, length: number): void {
    if (length === 0) return;
    this.#append(toLeg(heading, length));
    while (this.#straightens && this.#saveTurn());
  }

  toPath(): Path {
    const terrain = this.#terrain;
    const legs = this.#legs;
    let straight = 0;
    let diagonal = 0;
    for (const leg of legs) {
      if (isDiagonal(headingOf(leg))) diagonal += lengthOf(leg);
      else straight += lengthOf(leg);
    }
    const points = new Array<Point>(straight + diagonal + 1);
    let { x, y } = (points[0] = terrain.pointAt(this.#start));
    let count = 1;
    for (const leg of legs) {
      const stepX = STEP_X[headingOf(leg)]!;
      const stepY = STEP_Y[headingOf(leg)]!;
      for (let steps = lengthOf(leg); steps > 0; steps--) {
        x += stepX;
        y += stepY;
        points[count++] = { x, y };
      }
    }
    const cost = terrain.isUniform
      ? (straight + diagonal * Math.SQRT2) * terrain.cheapest
      : this.#costOf(this.#start, legs);
    return { points, cost };
  }

  #append(leg: Leg): void {
    const legs = this.#legs;
    const last = legs.length - 1;
    if (last >= 0 && headingOf(legs[last]!) === headingOf(leg)) {
      legs[last] = toLeg(headingOf(leg), lengthOf(legs[last]!) + lengthOf(leg));
    } else {
      legs.push(leg);
    }
    this.#end += this.#span(leg);
  }

  /** If the route ends in a zigzag, tries to take the middle leg before or after the other two. */
  #saveTurn(): boolean {
    const legs = this.#legs;
    if (legs.length < 3) return false;
    const first = legs[legs.length - 3]!;
    const middle = legs[legs.length - 2]!;
    const last = legs[legs.length - 1]!;
    if (headingOf(first) !== headingOf(last)) return false;
    const middleStart = this.#end - this.#span(last) - this.#span(middle);
    const firstStart = middleStart - this.#span(first);
    let order: Leg[];
    if (this.#canSwap(firstStart, first, middle)) order = [middle, first, last];
    else if (this.#canSwap(middleStart, middle, last)) order = [first, last, middle];
    else return false;
    legs.length -= 3;
    this.#end = firstStart;
    for (const leg of order) this.#append(leg);
    return true;
  }

  /** Whether two legs from a cell can be walked in the other order, and for no more. */
  #canSwap(from: number, first: Leg, second: Leg): boolean {
    if (!this.#isClear(from, second) || !this.#isClear(from + this.#span(second), first))
      return false;
    if (this.#terrain.isUniform) return true;
    const present = this.#costOf(from, [first, second]);
    return this.#costOf(from, [second, first]) <= present * (1 + ROUNDING);
  }

  #isClear(from: number, leg: Leg): boolean {
    const offset = this.#terrain.offsets[headingOf(leg)]!;
    for (let steps = 0; steps < lengthOf(leg); steps++) {
      if (!this.#terrain.canStep(from + steps * offset, headingOf(leg))) return false;
    }
    return true;
  }

  #costOf(from: number, legs: readonly Leg[]): number {
    const terrain = this.#terrain;
    let index = from;
    let cost = 0;
    for (const leg of legs) {
      for (let steps = lengthOf(leg); steps > 0; steps--) {
        index += terrain.offsets[headingOf(leg)]!;
        cost += terrain.stepCost(index, headingOf(leg));
      }
    }
    return cost;
  }

  /** How the index changes over a leg. */
  #span(leg: Leg): number {
    return lengthOf(leg) * this.#terrain.offsets[headingOf(leg)]!;
  }
}
