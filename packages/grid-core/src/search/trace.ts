import type { Path } from '../path.js';
import { headingOf } from './heading.js';
import type { Search } from './search.js';

/** The path by which a search came to a cell. */
export function tracePath({ terrain, cameFrom }: Search, end: number): Path {
  const points = [terrain.pointAt(end)];
  let cost = 0;
  for (let index = end; cameFrom[index] !== index; index = cameFrom[index]!) {
    const [here, before] = [terrain.pointAt(index), terrain.pointAt(cameFrom[index]!)];
    cost += terrain.stepCost(index, headingOf(here.x - before.x, here.y - before.y));
    points.push(before);
  }
  return { points: points.reverse(), cost };
}
