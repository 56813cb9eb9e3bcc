import type { Point } from '../geometry.js';
import { Heuristic } from './heuristic.js';
import { HEADINGS, isDiagonal } from './heading.js';
import { NONE, type Search } from './search.js';
import type { Terrain } from './terrain.js';

/** Distances closer than this differ only by rounding. */
const ROUNDING = 1e-7;

/**
 * Runs an uninformed search to its end, and gives the cell from which a goal would be fewest steps
 * away if there were no walls. Of several such cells it gives the cheapest to reach.
 */
export function nearestCell(search: Search, goals: readonly Point[]): number {
  const { terrain } = search;
  const heuristic = new Heuristic(goals, terrain.diagonal);
  const distances = heuristic.isExact ? undefined : distanceTransform(terrain, goals);
  let nearest = NONE;
  let least = Infinity;
  for (let index = search.visit(); index !== NONE; index = search.visit()) {
    const { x, y } = terrain.pointAt(index);
    const distance = distances ? distances[index]! : heuristic.distance(x, y);
    if (distance < least - ROUNDING) [nearest, least] = [index, distance];
    search.expand(index);
  }
  return nearest;
}

/** Every cell's distance from the nearest goal over open ground: one pass down, and one back up. */
function distanceTransform(terrain: Terrain, goals: readonly Point[]): Float64Array {
  const { width, height, offsets, diagonal } = terrain;
  const distances = new Float64Array(terrain.flags.length).fill(Infinity);
  for (const goal of goals) distances[terrain.indexOf(goal)] = 0;
  const improve = (x: number, y: number): void => {
    const index = terrain.indexOf({ x, y });
    for (let heading = 0; heading < HEADINGS; heading += diagonal ? 1 : 2) {
      const distance =
        distances[index + offsets[heading]!]! + (isDiagonal(heading) ? Math.SQRT2 : 1);
      if (distance < distances[index]!) distances[index] = distance;
    }
  };
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) improve(x, y);
  for (let y = height - 1; y >= 0; y--) for (let x = width - 1; x >= 0; x--) improve(x, y);
  return distances;
}
