import { checkFunction, checkObject, checkPoint } from './checks.js';
import type { Grid } from './grid.js';
import { directions, indexOf, OFFSETS, pointAt, type Direction, type Point } from './point.js';

/** A route across a board. */
export interface Path {
  /** Every cell on the way, both ends included. */
  readonly points: Point[];
  /** What the steps cost together. */
  readonly cost: number;
}

/** Where a search may go. */
export interface WalkOptions<Cell> {
  /** Whether a cell can be stood on. */
  readonly passable: (cell: Cell) => boolean;
  /** For boards with walls between cells: whether a cell's side is open. By default all are. */
  readonly canLeave?: (cell: Cell, direction: Direction) => boolean;
}

const UNSEEN = -1;

/**
 * A shortest four-way path to a goal, or to the nearest of several. `undefined` means that there is
 * none, as when an end is not passable.
 */
export function bfs<Cell>(
  grid: Grid<Cell>,
  from: Point,
  to: Point | readonly Point[],
  options: WalkOptions<Cell>,
): Path | undefined {
  checkObject('options', options);
  const { passable, canLeave } = options;
  const { width, height, cells } = grid;
  const goalPoints = [to].flat();
  checkFunction('passable', passable);
  checkPoint('from', from, grid);
  for (const goal of goalPoints) checkPoint('to', goal, grid);

  const goals = new Set(goalPoints.map((goal) => indexOf(grid, goal)));
  const start = indexOf(grid, from);
  if (!passable(cells[start] as Cell)) return undefined;

  const cameFrom = new Int32Array(cells.length).fill(UNSEEN);
  const queue = new Int32Array(cells.length);
  let queued = 0;
  queue[queued++] = cameFrom[start] = start;
  for (let head = 0; head < queued; head++) {
    const index = queue[head]!;
    if (goals.has(index)) return traceBack(grid, cameFrom, index);
    const here = pointAt(grid, index);
    for (const direction of directions) {
      const x = here.x + OFFSETS[direction].x;
      const y = here.y + OFFSETS[direction].y;
      const next = y * width + x;
      if (x < 0 || y < 0 || x >= width || y >= height || cameFrom[next] !== UNSEEN) continue;
      if (canLeave?.(cells[index] as Cell, direction) === false) continue;
      if (!passable(cells[next] as Cell)) continue;
      cameFrom[next] = index;
      queue[queued++] = next;
    }
  }
  return undefined;
}

function traceBack(grid: Grid<unknown>, cameFrom: Int32Array, goal: number): Path {
  const points = [pointAt(grid, goal)];
  for (let index = goal; cameFrom[index] !== index; index = cameFrom[index]!) {
    points.push(pointAt(grid, cameFrom[index]!));
  }
  return { points: points.reverse(), cost: points.length - 1 };
}
