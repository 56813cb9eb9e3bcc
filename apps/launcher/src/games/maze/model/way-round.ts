import { bfs, contains, createGrid, type Direction, type Point } from '@grid-games/grid-core';
import { isSolid, type Maze } from '@grid-games/maze';
import { directionBetween } from './walk.js';

/**
 * The steps to a place of a maze of pixels, if there are at most `most`. A finger is never exact:
 * it cuts across the ends of walls, and the player must not be left behind each time.
 */
export function wayRound(
  maze: Maze,
  from: Point,
  to: Point,
  most: number,
): Direction[] | undefined {
  if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > most) return undefined;
  const corner = { x: from.x - most, y: from.y - most };
  const near = createGrid({ width: 2 * most + 1, height: 2 * most + 1 }, ({ x, y }) => {
    const at = { x: corner.x + x, y: corner.y + y };
    return contains(maze, at) && !isSolid(maze, at);
  });
  const within = ({ x, y }: Point): Point => ({ x: x - corner.x, y: y - corner.y });
  const way = bfs(near, within(from), within(to), { passable: (isOpen) => isOpen });
  if (!way || way.cost > most) return undefined;
  return way.points.slice(1).map((at, index) => directionBetween(way.points[index] ?? at, at));
}
