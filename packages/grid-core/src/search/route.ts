import type { Path } from '../path.js';
import type { Point } from '../point.js';
import { headingOf, isDiagonal, STEP_X, STEP_Y } from './heading.js';
import type { Search } from './search.js';
import type { Terrain } from './terrain.js';

/** Sums of the same costs in another order differ by less than this part of themselves. */
const ROUNDING = 2 ** -44;

/** Some steps in one heading. */
interface Leg {
  readonly from: number;
  readonly heading: number;
  length: number;
}

/** A path under construction, as legs with a turn between each two. */
class Route {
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
    this.#append(heading, length);
    while (this.#straightens && this.#saveTurn());
  }

  toPath(): Path {
    const terrain = this.#terrain;
    let straight = 0;
    let diagonal = 0;
    for (const { heading, length } of this.#legs) {
      if (isDiagonal(heading)) diagonal += length;
      else straight += length;
    }
    const points = new Array<Point>(straight + diagonal + 1);
    let { x, y } = (points[0] = terrain.pointAt(this.#start));
    let count = 1;
    for (const { heading, length } of this.#legs) {
      for (let steps = 0; steps < length; steps++) {
        x += STEP_X[heading]!;
        y += STEP_Y[heading]!;
        points[count++] = { x, y };
      }
    }
    const cost = terrain.isUniform
      ? (straight + diagonal * Math.SQRT2) * terrain.cheapest
      : this.#legs.reduce((sum, leg) => sum + this.#costOf(leg.from, leg), 0);
    return { points, cost };
  }

  #append(heading: number, length: number): void {
    const last = this.#legs.at(-1);
    if (last?.heading === heading) last.length += length;
    else this.#legs.push({ from: this.#end, heading, length });
    this.#end += length * this.#terrain.offsets[heading]!;
  }

  /** If the route ends in a zigzag, tries to take the middle leg before or after the other two. */
  #saveTurn(): boolean {
    const legs = this.#legs;
    if (legs.length < 3) return false;
    const first = legs[legs.length - 3]!;
    const middle = legs[legs.length - 2]!;
    const last = legs[legs.length - 1]!;
    if (first.heading !== last.heading) return false;
    let order: Leg[];
    if (this.#canSwap(first, middle)) order = [middle, first, last];
    else if (this.#canSwap(middle, last)) order = [first, last, middle];
    else return false;
    legs.length -= 3;
    this.#end = first.from;
    for (const { heading, length } of order) this.#append(heading, length);
    return true;
  }

  /** Whether two legs can be walked in the other order, and for no more. */
  #canSwap(first: Leg, second: Leg): boolean {
    let swapped = this.#costOf(first.from, second);
    if (swapped === Infinity) return false;
    const corner = first.from + second.length * this.#terrain.offsets[second.heading]!;
    swapped += this.#costOf(corner, first);
    if (swapped === Infinity) return false;
    if (this.#terrain.isUniform) return true;
    const present = this.#costOf(first.from, first) + this.#costOf(second.from, second);
    return swapped <= present * (1 + ROUNDING);
  }

  /** What a leg would cost if it began at a cell, or `Infinity` if it would be blocked. */
  #costOf(from: number, { heading, length }: Leg): number {
    const terrain = this.#terrain;
    let cost = 0;
    for (let index = from, steps = 0; steps < length; steps++) {
      if (!terrain.canStep(index, heading)) return Infinity;
      index += terrain.offsets[heading]!;
      cost += terrain.stepCost(index, heading);
    }
    return cost;
  }
}

/**
 * The path by which a search came to a cell. With `straighten`, zigzags that no wall or cost calls
 * for are taken out, so the path may cross cells that the search never visited.
 */
export function tracePath(search: Search, end: number, { straighten = true } = {}): Path {
  const { terrain, cameFrom } = search;
  const stops: number[] = [];
  let start = end;
  for (; cameFrom[start] !== start; start = cameFrom[start]!) stops.push(start);

  const route = new Route(terrain, start, straighten);
  let here = terrain.pointAt(start);
  for (let stop = stops.length - 1; stop >= 0; stop--) {
    const next = terrain.pointAt(stops[stop]!);
    const [x, y] = [next.x - here.x, next.y - here.y];
    const [across, down] = [Math.abs(x), Math.abs(y)];
    // A jump takes its leading steps first. A single step is a jump with one part left out.
    if (terrain.diagonal) {
      route.extend(headingOf(x, y), Math.min(across, down));
      route.extend(across > down ? headingOf(x, 0) : headingOf(0, y), Math.abs(across - down));
    } else {
      route.extend(headingOf(0, y), down);
      route.extend(headingOf(x, 0), across);
    }
    here = next;
  }
  return route.toPath();
}
