import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { Neighbourhood, NONE } from './neighbourhood.js';

/** One time in this many, the tree grows from a random cell and not from the newest. */
const BRANCH_ODDS = 4;

/** Grows mostly from its newest cell: between the backtracker's corridors and Prim's spikes. */
export function growingTree(carver: Carver, random: Random): void {
  const neighbours = new Neighbourhood(carver, random);
  const active = new Int32Array(carver.width * carver.height);
  let size = 0;
  active[size++] = random.below(active.length);
  neighbours.add(active[0]!);
  while (size > 0) {
    const slot = random.below(BRANCH_ODDS) === 0 ? random.below(size) : size - 1;
    const cell = active[slot]!;
    const next = neighbours.fresh(cell);
    if (next === NONE) {
      carver.visit(cell);
      active[slot] = active[--size]!;
    } else {
      carver.join(cell, next);
      neighbours.add(next);
      active[size++] = next;
    }
  }
}
