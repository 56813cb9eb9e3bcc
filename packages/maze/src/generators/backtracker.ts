import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { neighbourThatIs, NONE } from './choose.js';

/** Walks at random into uncarved cells and backs up at dead ends: long, winding corridors. */
export function backtracker(carver: Carver, random: Random): void {
  const trail = new Int32Array(carver.width * carver.height);
  let depth = 0;
  let here = random.below(trail.length);
  for (let left = trail.length - 1; left > 0;) {
    const next = neighbourThatIs(false, carver, here, random);
    if (next === NONE) {
      here = trail[--depth]!;
      carver.visit(here);
    } else {
      carver.join(here, next);
      trail[depth++] = here;
      here = next;
      left--;
    }
  }
}
