import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { NeighbourPicker } from './neighbour-picker.js';

/** Wanders until it has been everywhere. Every perfect maze is equally likely, but it is slow. */
export function aldousBroder(carver: Carver, random: Random): void {
  const neighbours = new NeighbourPicker(carver, random);
  const count = carver.width * carver.height;
  let here = random.below(count);
  for (let left = count - 1; left > 0;) {
    const next = neighbours.any(here);
    if (carver.isCarved(next)) {
      carver.visit(next);
    } else {
      carver.join(here, next);
      left--;
    }
    here = next;
  }
}
