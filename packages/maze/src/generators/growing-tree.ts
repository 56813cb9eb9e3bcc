import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { NeighbourPicker, NONE } from './neighbour-picker.js';

/** One time in this many, the tree grows from a random cell and not from the newest. */
const BRANCH_ODDS = 4;

/** Grows mostly from its newest cell: between the backtracker's corridors and Prim's spikes. */
export function growingTree(carver: Carver, random: Random): void {
  const neighbours = new NeighbourPicker(carver, random);
  const active = new Int32Array(carver.width * carver.height);
  let size = 0;
  active[size++] = random.below(active.length);
  neighbours.markVisited(active[0]!);
  while (size > 0) {
    const slot = random.below(BRANCH_ODDS) === 0 ? random.below(size) : size - 1;
    const cell = active[slot]!;
    const next = neighbours.unvisited(cell);
    if (next === NONE) {
      carver.visit(cell);
      active[slot] = active[--size]!;
    } else {
      carver.join(cell, next);
      neighbours.markVisited(next);
      active[size++] = next;
    }
  }
}
