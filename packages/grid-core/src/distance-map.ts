import { gridFromCells, type Grid } from './grid.js';
import { listPoints, type PathOptions } from './path.js';
import type { Point } from './point.js';
import { NONE, Search } from './search/search.js';
import { Terrain } from './search/terrain.js';

/**
 * What the cheapest path to each cell costs, from a source or from the nearest of several. A wall,
 * or a cell that no source reaches, has `Infinity`.
 */
export function distanceMap<Cell>(
  grid: Grid<Cell>,
  from: Point | readonly Point[],
  options: PathOptions<Cell>,
): Grid<number> {
  const terrain = new Terrain(grid, options);
  const starts = listPoints('from', from, grid);
  const { width, height } = grid;
  const cells = new Float64Array(width * height).fill(Infinity);
  const search = new Search(terrain);
  search.begin({ starts, goals: [], aimed: false, maxVisits: Infinity });
  for (let index = search.visit(); index !== NONE; index = search.visit()) {
    const { x, y } = terrain.pointAt(index);
    cells[y * width + x] = search.costs[index]!;
    search.reachNeighbours(index);
  }
  return gridFromCells({ width, height, cells });
}
