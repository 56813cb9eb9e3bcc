import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';

/** Finishes one row at a time, knowing only which of its cells are connected so far. */
export function eller(carver: Carver, random: Random): void {
  const { width, height } = carver;
  // Connected columns form a ring, from left to right. Passages cannot cross, so two neighbours
  // are connected exactly when one follows the other in a ring.
  const next = Int32Array.from({ length: width }, (_, x) => x);
  const previous = next.slice();
  const link = (left: number, right: number): void => {
    next[left] = right;
    previous[right] = left;
  };

  for (let y = 0; y < height; y++) {
    const isLast = y === height - 1;
    for (let x = 0; x < width; x++) {
      const cell = y * width + x;
      if (x < width - 1 && next[x] !== x + 1 && (isLast || random.below(2) === 0)) {
        link(previous[x + 1]!, next[x]!);
        link(x, x + 1);
        carver.join(cell, cell + 1);
      }
      // The last member of a ring must go down, or its region would be shut in.
      if (isLast || (next[x] !== x && random.below(2) === 0)) {
        link(previous[x]!, next[x]!);
        link(x, x);
      } else {
        carver.join(cell, cell + width);
      }
    }
  }
}
