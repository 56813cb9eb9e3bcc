import { firstHeading, turn } from './heading.js';
import { DeadEndPruning } from './dead-end-pruning.js';
import type { PathBuilder } from './path-builder.js';
import { NONE, type Search, type Strategy } from './search.js';

/**
 * A* for mazes whose cells all cost the same. Jump points do badly there, since every bend is one.
 * This follows each corridor round its bends, queues only junctions, and stays out of dead ends.
 */
export class CorridorSearch implements Strategy {
  readonly #search: Search;
  readonly #pruning: DeadEndPruning;
  /** The first and last headings of the corridor by which each junction was reached. */
  readonly #departures: Uint8Array;
  readonly #arrivals: Uint8Array;

  constructor(search: Search) {
    this.#search = search;
    this.#pruning = new DeadEndPruning(search.terrain);
    this.#departures = new Uint8Array(search.terrain.flags.length);
    this.#arrivals = new Uint8Array(search.terrain.flags.length);
  }

  run(): number {
    const search = this.#search;
    const { exits } = this.#pruning;
    this.#pruning.openTo(search.goals.map((goal) => search.terrain.indexOf(goal)));
    for (;;) {
      const index = search.visit();
      if (index === NONE || search.isGoal(index)) return index;
      const isStart = search.cameFrom[index] === index;
      let ways = isStart ? exits[index]! : onward(exits[index]!, this.#arrivals[index]!);
      for (; ways !== 0; ways &= ways - 1) this.#follow(index, firstHeading(ways));
    }
  }

  retrace(builder: PathBuilder, from: number, to: number): void {
    const { exits } = this.#pruning;
    const { offsets } = this.#search.terrain;
    let heading = this.#departures[to]!;
    let length = 1;
    for (let index = from + offsets[heading]!; index !== to; index += offsets[heading]!, length++) {
      const next = firstHeading(onward(exits[index]!, heading));
      if (next === heading) continue;
      builder.extend(heading, length);
      heading = next;
      length = 0;
    }
    builder.extend(heading, length);
  }

  repair(index: number): void {
    this.#pruning.repair(index);
  }

  /** Walks a corridor, and offers the junction or goal at its end. */
  #follow(from: number, departure: number): void {
    const search = this.#search;
    const { exits } = this.#pruning;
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
    if (!search.relax(index, from, (steps - diagonals + diagonals * Math.SQRT2) * cheapest)) return;
    this.#departures[index] = departure;
    this.#arrivals[index] = heading;
  }
}

/** A cell's exits, less the way back. */
function onward(exits: number, arrival: number): number {
  return exits & ~(1 << turn(arrival, 4));
}
