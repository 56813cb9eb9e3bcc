import { Flood, type FillOptions } from './flood.js';
import type { Grid } from './grid.js';
import { checkPoint, pointAt, type Point } from './point.js';

/** Every passable cell connected to a point, nearest first. Empty if the point is not passable. */
export function floodFill<Cell>(
  grid: Grid<Cell>,
  from: Point,
  options: FillOptions<Cell>,
): Point[] {
  const flood = new Flood(grid, options);
  checkPoint('from', from, grid);
  flood.spread(from.x, from.y);
  const points = new Array<Point>(flood.count);
  for (let order = 0; order < flood.count; order++)
    points[order] = pointAt(grid, flood.filled[order]!);
  return points;
}
