import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { NeighbourPicker } from './neighbour-picker.js';

/** Grows outwards by a random cell of its frontier: many short dead ends. */
export function prim(carver: Carver, random: Random): void {
  const neighbours = new NeighbourPicker(carver, random);
  const { width, height } = carver;
  const frontier = new Int32Array(width * height);
  const listed = new Uint8Array(frontier.length);
  let size = 0;
  const list = (cell: number): void => {
    if (listed[cell] !== 0) return;
    listed[cell] = 1;
    frontier[size++] = cell;
  };
  const add = (cell: number): void => {
    neighbours.markVisited(cell);
    if (cell >= width) list(cell - width);
    if ((cell + 1) % width !== 0) list(cell + 1);
    if (cell + width < frontier.length) list(cell + width);
    if (cell % width !== 0) list(cell - 1);
  };

  const first = random.below(frontier.length);
  listed[first] = 1;
  add(first);
  while (size > 0) {
    const slot = random.below(size);
    const cell = frontier[slot]!;
    frontier[slot] = frontier[--size]!;
    carver.join(neighbours.visited(cell), cell);
    add(cell);
  }
}
