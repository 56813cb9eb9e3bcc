import type { Random, Size } from '@grid-games/grid-core';
import { OPEN } from '../maze.js';

/** Walks at random into unvisited cells and backs up at dead ends: long, winding corridors. */
export function backtracker({ width, height }: Size, random: Random): Uint8Array {
  const cells = new Uint8Array(width * height);
  const sides = [OPEN.up, OPEN.right, OPEN.down, OPEN.left];
  const offsets = [-width, 1, width, -1];
  const trail = [random.below(cells.length)];
  for (let here = trail.at(-1); here !== undefined; here = trail.at(-1)) {
    const x = here % width;
    // A cell with no open side is unvisited; above and below the maze there is no cell at all.
    const ways: number[] = [];
    if (cells[here - width] === 0) ways.push(0);
    if (x < width - 1 && cells[here + 1] === 0) ways.push(1);
    if (cells[here + width] === 0) ways.push(2);
    if (x > 0 && cells[here - 1] === 0) ways.push(3);
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const way = ways[random.below(ways.length)]!;
    const next = here + offsets[way]!;
    cells[here]! |= sides[way]!;
    cells[next]! |= sides[(way + 2) % 4]!;
    trail.push(next);
  }
  return cells;
}
