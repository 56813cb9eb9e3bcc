import { checkBoolean, checkFunction, checkObject, refuseOption } from './checks.js';
import { checkGrid, type Grid } from './grid.js';
import type { NeighbourOptions } from './neighbours.js';
import type { Point } from './point.js';

/** Where a fill may spread. With `diagonal`, it passes between two walls that meet at a corner. */
export interface FillOptions<Cell> extends NeighbourOptions {
  /** Whether a cell can be filled. */
  readonly passable: (cell: Cell, at: Point) => boolean;
}

/** Spreads over a board from one cell after another, and asks about each cell at most once. */
export class Flood<Cell> {
  /** The index of each filled cell, in the order of filling. It doubles as the queue. */
  readonly filled: Int32Array;
  count = 0;
  readonly #grid: Grid<Cell>;
  readonly #options: FillOptions<Cell>;
  readonly #seen: Uint8Array;

  constructor(grid: Grid<Cell>, options: FillOptions<Cell>) {
    checkGrid(grid);
    checkObject('options', options);
    checkFunction('passable', options.passable);
    if (options.diagonal !== undefined) checkBoolean('diagonal', options.diagonal);
    refuseOption(options, 'canLeave', 'For walls between cells, use distanceMap.');
    this.#grid = grid;
    this.#options = options;
    this.#seen = new Uint8Array(grid.cells.length);
    this.filled = new Int32Array(grid.cells.length);
  }

  /** Fills what is connected to a cell and not yet filled, taking neighbours in reading order. */
  spread(fromX: number, fromY: number): void {
    const { width, height } = this.#grid;
    const { diagonal } = this.#options;
    let head = this.count;
    this.#enter(fromX, fromY);
    for (; head < this.count; head++) {
      const index = this.filled[head]!;
      const y = (index / width) | 0;
      const x = index - y * width;
      const hasLeft = x > 0;
      const hasRight = x < width - 1;
      if (y > 0) {
        if (diagonal && hasLeft) this.#enter(x - 1, y - 1);
        this.#enter(x, y - 1);
        if (diagonal && hasRight) this.#enter(x + 1, y - 1);
      }
      if (hasLeft) this.#enter(x - 1, y);
      if (hasRight) this.#enter(x + 1, y);
      if (y < height - 1) {
        if (diagonal && hasLeft) this.#enter(x - 1, y + 1);
        this.#enter(x, y + 1);
        if (diagonal && hasRight) this.#enter(x + 1, y + 1);
      }
    }
  }

  #enter(x: number, y: number): void {
    const { width, cells } = this.#grid;
    const index = y * width + x;
    if (this.#seen[index]) return;
    this.#seen[index] = 1;
    if (this.#options.passable(cells[index] as Cell, { x, y })) this.filled[this.count++] = index;
  }
}
