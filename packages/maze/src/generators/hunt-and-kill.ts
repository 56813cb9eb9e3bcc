import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { neighbourThatIs, NONE } from './choose.js';

/** Walks until it is stuck, then scans for an uncarved cell and walks on: few dead ends. */
export function huntAndKill(carver: Carver, random: Random): void {
  // Starting in the corner means that the first uncarved cell always has a carved neighbour, so
  // one scan serves for every hunt.
  for (let hunted = 0; hunted < carver.width * carver.height; hunted++) {
    carver.visit(hunted);
    if (carver.isCarved(hunted)) continue;
    if (hunted > 0) carver.join(neighbourThatIs(true, carver, hunted, random), hunted);
    for (let here = hunted; here !== NONE;) {
      const next = neighbourThatIs(false, carver, here, random);
      if (next !== NONE) carver.join(here, next);
      here = next;
    }
  }
}
