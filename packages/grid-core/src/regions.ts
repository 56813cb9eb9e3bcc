import { allocate, checkResultLength, MAX_ITEMS } from './arrays.js';
import { checkFill, type FillOptions } from './flood-fill.js';
import { gridFromCells, type Grid } from './grid.js';

const WALL = -1;

/** A board's connected regions, numbered from 0 in the reading order of their first cells. */
export interface Regions {
  /** The number of each cell's region, or -1 for a cell that is not passable. */
  readonly labels: Grid<number>;
  /** How many cells each region has. Its length is the number of regions. */
  readonly sizes: number[];
}

/** Sorts the passable cells into regions: two share one if a fill from either reaches the other. */
export function findRegions<Cell>(grid: Grid<Cell>, options: FillOptions<Cell>): Regions {
  checkFill(grid, options);
  const { width, height } = grid;
  const cells = linkCells(grid, options);
  let count = 0;
  // A parent comes before its children, so it already holds their label.
  for (let index = 0; index < cells.length; index++) {
    const parent = cells[index]!;
    if (parent !== WALL) cells[index] = parent === index ? count++ : cells[parent]!;
  }
  checkResultLength('regions', count, MAX_ITEMS, 'Label a part of the grid at a time.');
  const sizes = allocate(count, 0).fill(0);
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== WALL) sizes[cells[index]!]!++;
  }
  return { labels: gridFromCells({ width, height, cells }), sizes };
}

/**
 * The first pass of two-pass labelling: a union–find forest, in which each passable cell holds an
 * earlier cell of its region, and the region's first cell holds itself.
 */
function linkCells<Cell>(
  { width, height, cells }: Grid<Cell>,
  options: FillOptions<Cell>,
): Int32Array {
  const parents = new Int32Array(cells.length);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (!options.passable(cells[index] as Cell, { x, y })) {
        parents[index] = WALL;
        continue;
      }
      let parent = x > 0 ? parents[index - 1]! : WALL;
      if (y > 0) parent = join(parents, parent, parents[index - width]!);
      if (options.diagonal && y > 0) {
        if (x > 0) parent = join(parents, parent, parents[index - width - 1]!);
        if (x < width - 1) parent = join(parents, parent, parents[index - width + 1]!);
      }
      parents[index] = parent === WALL ? index : parent;
    }
  }
  return parents;
}

/** Makes one tree of those of two cells, either of which may be a wall, and gives a cell of it. */
function join(parents: Int32Array, first: number, second: number): number {
  if (first === WALL || second === WALL || first === second) return Math.max(first, second);
  const one = rootOf(parents, first);
  const other = rootOf(parents, second);
  return (parents[Math.max(one, other)] = Math.min(one, other));
}

function rootOf(parents: Int32Array, index: number): number {
  let root = index;
  while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
  return root;
}
