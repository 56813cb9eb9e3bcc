import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';
import { NeighbourPicker } from './neighbour-picker.js';

/** Adds random walks with their loops erased. Every perfect maze is equally likely. */
export function wilson(carver: Carver, random: Random): void {
  const neighbours = new NeighbourPicker(carver, random);
  const leftFor = new Int32Array(carver.width * carver.height);
  const inMaze = new Uint8Array(leftFor.length);
  inMaze[random.below(leftFor.length)] = 1;
  for (let first = 0; first < leftFor.length; first++) {
    // Keeping only the last way out of each cell is what erases the loops.
    for (let cell = first; !inMaze[cell]; cell = leftFor[cell]!) {
      carver.visit(cell);
      leftFor[cell] = neighbours.any(cell);
    }
    for (let cell = first; !inMaze[cell]; cell = leftFor[cell]!) {
      inMaze[cell] = 1;
      carver.join(cell, leftFor[cell]!);
    }
  }
}
