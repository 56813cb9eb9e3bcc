import { Flood, type FillOptions } from './flood.js';
import { gridFromCells, type Grid } from './grid.js';

/** A board's connected regions, numbered from 0 in the reading order of their first cells. */
export interface Regions {
  /** The number of each cell's region, or -1 for a cell that is not passable. */
  readonly labels: Grid<number>;
  /** How many cells each region has. Its length is the number of regions. */
  readonly sizes: number[];
}

/** Sorts the passable cells into regions: two share one if a fill from either reaches the other. */
export function findRegions<Cell>(grid: Grid<Cell>, options: FillOptions<Cell>): Regions {
  const flood = new Flood(grid, options);
  const { width, height } = grid;
  const cells = new Int32Array(width * height).fill(-1);
  const sizes: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = flood.count;
      flood.spread(x, y);
      for (let order = first; order < flood.count; order++)
        cells[flood.filled[order]!] = sizes.length;
      if (flood.count > first) sizes.push(flood.count - first);
    }
  }
  return { labels: gridFromCells({ width, height, cells }), sizes };
}
