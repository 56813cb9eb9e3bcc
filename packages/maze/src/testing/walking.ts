import { directions, samePoint, step, type Point } from '@grid-games/grid-core';
import { createGame, parseMaze, play } from '../index.js';

export function movesAlong(points: readonly Point[]) {
  return points
    .slice(1)
    .map((to, index) => directions.find((way) => samePoint(step(points[index], way), to)));
}

/** Steps by their initials, as in `'rrd'`. */
export function spelled(initials: string) {
  return Array.from(initials, (initial) => directions.find((way) => way.startsWith(initial)));
}

export function gameOn(drawing: string, walk = '') {
  return play(createGame({ maze: parseMaze(drawing) }), spelled(walk));
}
