import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { Neighbourhood } from './neighbourhood.js';

/** Walks at random into uncarved cells and backs up at dead ends: long, winding corridors. */
export function backtracker(carver: Carver, random: Random): void {
  const neighbours = new Neighbourhood(carver, random);
  const trail = new Int32Array(carver.width * carver.height);
  let depth = 0;
  let here = random.below(trail.length);
  neighbours.add(here);
  for (let left = trail.length - 1; left > 0; left--) {
    while (!neighbours.hasFresh(here)) {
      here = trail[--depth]!;
      carver.visit(here);
    }
    const next = neighbours.fresh(here);
    carver.join(here, next);
    neighbours.add(next);
    trail[depth++] = here;
    here = next;
  }
}
