import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';

/** Cuts each row into runs, and opens each run upwards once. The top row is one corridor. */
export function sidewinder(carver: Carver, random: Random): void {
  const { width, height } = carver;
  for (let y = 0; y < height; y++) {
    let runStart = y * width;
    for (let x = 0; x < width; x++) {
      const cell = y * width + x;
      if (x < width - 1 && (y === 0 || random.below(2) === 0)) {
        carver.join(cell, cell + 1);
      } else if (y > 0) {
        const door = runStart + random.below(cell - runStart + 1);
        carver.join(door, door - width);
        runStart = cell + 1;
      }
    }
  }
}
