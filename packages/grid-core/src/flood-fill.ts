import { checkFunction, checkObject, checkPoint } from './checks.js';
import type { Grid } from './grid.js';
import { neighbours, type NeighbourOptions } from './neighbours.js';
import { indexOf, type Point } from './point.js';

/** Where a fill may spread. With `diagonal`, it passes between two walls that meet at a corner. */
export interface FillOptions<Cell> extends NeighbourOptions {
  /** Whether a cell can be filled. */
  readonly passable: (cell: Cell, at: Point) => boolean;
}

/** Every passable cell connected to a point, nearest first. Empty if the point is not passable. */
export function floodFill<Cell>(
  grid: Grid<Cell>,
  from: Point,
  options: FillOptions<Cell>,
): Point[] {
  checkObject('options', options);
  checkFunction('passable', options.passable);
  checkPoint('from', from, grid);
  const seen = new Uint8Array(grid.cells.length);
  const filled: Point[] = [];
  const visit = (point: Point): void => {
    const index = indexOf(grid, point);
    if (seen[index]) return;
    seen[index] = 1;
    if (options.passable(grid.cells[index] as Cell, point)) filled.push(point);
  };
  visit({ x: from.x, y: from.y });
  // The result doubles as the queue: iteration takes in the points pushed meanwhile.
  for (const point of filled) neighbours(grid, point, options).forEach(visit);
  return filled;
}
