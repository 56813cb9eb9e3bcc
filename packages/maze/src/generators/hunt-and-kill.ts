import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { NeighbourPicker, NONE } from './neighbour-picker.js';

/** Walks until it is stuck, then scans for an uncarved cell and walks on: few dead ends. */
export function huntAndKill(carver: Carver, random: Random): void {
  const neighbours = new NeighbourPicker(carver, random);
  // Starting in the corner means that the first uncarved cell always has a carved neighbour, so
  // one scan serves for every hunt.
  for (let hunted = 0; hunted < carver.width * carver.height; hunted++) {
    carver.visit(hunted);
    if (carver.isCarved(hunted)) continue;
    if (hunted > 0) carver.join(neighbours.visited(hunted), hunted);
    for (let here = hunted; here !== NONE;) {
      neighbours.markVisited(here);
      const next = neighbours.unvisited(here);
      if (next !== NONE) carver.join(here, next);
      here = next;
    }
  }
}
