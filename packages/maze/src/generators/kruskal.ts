import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { DisjointSets } from './disjoint-sets.js';

/** Takes walls in random order, and opens each that parts two regions: an even, spiky texture. */
export function kruskal(carver: Carver, random: Random): void {
  const { width, height } = carver;
  const count = width * height;
  // Wall `2 * cell` is to the right of a cell, and wall `2 * cell + 1` is below it.
  const walls = new Int32Array(2 * count);
  let size = 0;
  for (let cell = 0; cell < count; cell++) {
    if ((cell + 1) % width !== 0) walls[size++] = 2 * cell;
    if (cell + width < count) walls[size++] = 2 * cell + 1;
  }
  const regions = new DisjointSets(count);
  while (size > 0) {
    const slot = random.below(size);
    const wall = walls[slot]!;
    walls[slot] = walls[--size]!;
    const cell = wall >> 1;
    const neighbour = cell + (wall & 1 ? width : 1);
    if (regions.merge(cell, neighbour)) carver.join(cell, neighbour);
  }
}
