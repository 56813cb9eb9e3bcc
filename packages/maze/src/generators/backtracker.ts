import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { NeighbourPicker } from './neighbour-picker.js';

/** Walks at random into uncarved cells and backs up at dead ends: long, winding corridors. */
export function backtracker(carver: Carver, random: Random): void {
  const neighbours = new NeighbourPicker(carver, random);
  const trail = new Int32Array(carver.width * carver.height);
  let depth = 0;
  let here = random.below(trail.length);
  neighbours.markVisited(here);
  for (let left = trail.length - 1; left > 0; left--) {
    while (!neighbours.hasUnvisited(here)) {
      here = trail[--depth]!;
      carver.visit(here);
    }
    const next = neighbours.unvisited(here);
    carver.join(here, next);
    neighbours.markVisited(next);
    trail[depth++] = here;
    here = next;
  }
}
