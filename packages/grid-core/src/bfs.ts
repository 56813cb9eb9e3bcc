import { refuseOption } from './checks.js';
import { checkGrid, type Grid } from './grid.js';
import { checkWalkOptions, listPoints, type Path, type WalkOptions } from './path.js';
import { checkPoint, directions, indexOf, pointAt, type Point } from './point.js';

// A cell's mark is 0 until it is seen, then one more than the direction that it was entered in.
const START = 5;
const GOAL = 8;

/**
 * A shortest four-way path to a goal, or to the nearest of several. `undefined` means that there is
 * none, as when an end is not passable. For diagonal steps, costs or many queries, use
 * `createPathfinder`.
 */
export function bfs<Cell>(
  grid: Grid<Cell>,
  from: Point,
  to: Point | readonly Point[],
  options: WalkOptions<Cell>,
): Path | undefined {
  checkGrid(grid);
  checkWalkOptions(options);
  for (const field of ['diagonal', 'cost', 'maxVisits']) {
    refuseOption(options, field, 'Use createPathfinder instead of bfs.');
  }
  checkPoint('from', from, grid);
  const { passable, canLeave } = options;
  const { width, cells } = grid;
  const marks = new Uint8Array(cells.length);
  for (const goal of listPoints('to', to, grid)) marks[indexOf(grid, goal)] = GOAL;

  const start = indexOf(grid, from);
  if (!passable(cells[start] as Cell)) return undefined;
  const queue = new Int32Array(cells.length);
  let queued = 0;
  const enter = (index: number, next: number, side: number): void => {
    if (marks[next]! & ~GOAL) return;
    if (canLeave && !canLeave(cells[index] as Cell, directions[side]!)) return;
    if (!passable(cells[next] as Cell)) return;
    marks[next]! |= side + 1;
    queue[queued++] = next;
  };
  marks[start]! |= START;
  queue[queued++] = start;
  for (let head = 0; head < queued; head++) {
    const index = queue[head]!;
    if (marks[index]! & GOAL) return traceBack(grid, marks, index);
    const x = index % width;
    if (index >= width) enter(index, index - width, 0);
    if (x < width - 1) enter(index, index + 1, 1);
    if (index + width < marks.length) enter(index, index + width, 2);
    if (x > 0) enter(index, index - 1, 3);
  }
  return undefined;
}

function traceBack(grid: Grid<unknown>, marks: Uint8Array, goal: number): Path {
  const offsets = [-grid.width, 1, grid.width, -1];
  const points: Point[] = [];
  for (let index = goal; ;) {
    points.push(pointAt(grid, index));
    const mark = marks[index]! & ~GOAL;
    if (mark === START) return { points: points.reverse(), cost: points.length - 1 };
    index -= offsets[mark - 1]!;
  }
}
