import { gridFromCells, type Grid } from '../grid.js';
import { listPoints, type PathOptions } from '../path.js';
import type { Point } from '../geometry.js';
import { HEADINGS } from './heading.js';
import { Search } from './search.js';
import { Terrain } from './terrain.js';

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
  const padded =
    terrain.costs || terrain.diagonal ? addCosts(terrain, starts) : countSteps(terrain, starts);
  const { width, height } = grid;
  const cells = new Float64Array(width * height);
  for (let y = 0; y < height; y++) {
    const rowStart = terrain.indexOf({ x: 0, y });
    cells.set(padded.subarray(rowStart, rowStart + width), y * width);
  }
  return gridFromCells({ width, height, cells });
}

/** Dijkstra's algorithm. */
function addCosts(terrain: Terrain, starts: readonly Point[]): Float64Array {
  const search = new Search(terrain);
  search.begin({ starts, goals: [], informed: false, maxVisits: Infinity });
  search.run();
  return search.costs.map((cost, index) => (search.hasVisited(index) ? cost : Infinity));
}

/** Where every step costs 1, a plain queue keeps the order for which Dijkstra needs a heap. */
function countSteps(terrain: Terrain, starts: readonly Point[]): Float64Array {
  const steps = new Float64Array(terrain.flags.length).fill(Infinity);
  const queue = new Int32Array(steps.length);
  let queued = 0;
  for (const start of starts) {
    const index = terrain.indexOf(start);
    if (!terrain.isPassable(index) || steps[index] === 0) continue;
    steps[index] = 0;
    queue[queued++] = index;
  }
  for (let head = 0; head < queued; head++) {
    const index = queue[head]!;
    for (let heading = 0; heading < HEADINGS; heading += 2) {
      const next = index + terrain.offsets[heading]!;
      if (!terrain.canStep(index, heading) || steps[next] !== Infinity) continue;
      steps[next] = steps[index]! + 1;
      queue[queued++] = next;
    }
  }
  return steps;
}
