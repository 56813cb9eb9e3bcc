import { firstHeading, turn } from './heading.js';
import { Passages } from './passages.js';
import type { Route } from './route.js';
import { NONE, type Search } from './search.js';
import type { Strategy } from './strategy.js';

/**
 * A* for mazes whose cells all cost the same. Jump points do badly there, since every bend is one.
 * This follows each corridor round its bends, queues only junctions, and stays out of dead ends.
 */
export class CorridorSearch implements Strategy {
  readonly #search: Search;
  readonly #passages: Passages;
  /** The first and last headings of the corridor by which each junction was reached. */
  readonly #departures: Uint8Array;
  readonly #arrivals: Uint8Array;

  constructor(search: Search) {
    this.#search = search;
    this.#passages = new Passages(search.terrain);
    this.#departures = new Uint8Array(search.terrain.flags.length);
    this.#arrivals = new Uint8Array(search.terrain.flags.length);
  }

  run(): number {
    const search = this.#search;
    const { exits } = this.#passages;
    this.#passages.openTo(search.goals.map((goal) => search.terrain.indexOf(goal)));
    for (;;) {
      const index = search.visit();
      if (index === NONE || search.isGoal(index)) return index;
      const isStart = search.cameFrom[index] === index;
      let ways = isStart ? exits[index]! : onward(exits[index]!, this.#arrivals[index]!);
      for (; ways !== 0; ways &= ways - 1) this.#follow(index, firstHeading(ways));
    }
  }

  retrace(route: Route, from: number, to: number): void {
    const { exits } = this.#passages;
    const { offsets } = this.#search.terrain;
    let heading = this.#departures[to]!;
    let length = 1;
    for (let index = from + offsets[heading]!; index !== to; index += offsets[heading]!, length++) {
      const next = firstHeading(onward(exits[index]!, heading));
      if (next === heading) continue;
      route.extend(heading, length);
      heading = next;
      length = 0;
    }
    route.extend(heading, length);
  }

  repair(index: number): void {
    this.#passages.repair(index);
  }

  /** Walks a corridor, and offers the junction or goal at its end. */
  #follow(from: number, departure: number): void {
    const search = this.#search;
    const { exits } = this.#passages;
    const { offsets, cheapest } = search.terrain;
    let index = from;
    let heading = departure;
    let steps = 0;
    let diagonals = 0;
    let ways: number;
    for (; ; heading = firstHeading(ways)) {
      index += offsets[heading]!;
      steps++;
      diagonals += heading & 1;
      ways = onward(exits[index]!, heading);
      if (ways === 0 || (ways & (ways - 1)) !== 0 || index === from || search.isGoal(index)) break;
    }
    search.spend(steps - 1);
    if (ways === 0 && !search.isGoal(index)) return;
    if (!search.reach(index, from, (steps - diagonals + diagonals * Math.SQRT2) * cheapest)) return;
    this.#departures[index] = departure;
    this.#arrivals[index] = heading;
  }
}

/** A cell's exits, less the way back. */
function onward(exits: number, arrival: number): number {
  return exits & ~(1 << turn(arrival, 4));
}
