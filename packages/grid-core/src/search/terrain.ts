import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkInteger,
  checkPositive,
  refuseOption,
} from '../checks.js';
import { checkGrid, MAX_CELLS, type Grid } from '../grid.js';
import { checkWalkOptions, CORNER_RULES, type PathOptions } from '../path.js';
import type { Point } from '../geometry.js';
import { directions } from '../point.js';
import { isDiagonal, STEP_X, STEP_Y, turn } from './heading.js';

/** Far above any real cost, and far too small for a path's sum to overflow. */
const MAX_COST = Number.MAX_SAFE_INTEGER;

/** The bit of a passable cell. The four below it are its open sides. */
export const PASSABLE = 16;
const ALL_SIDES = 15;

function sideBit(heading: number): number {
  return 1 << (heading >> 1);
}

/**
 * What searches need to know of a board, read once into typed arrays. The arrays have a border of
 * walls round the board, so that no loop has to look for its edge.
 */
export class Terrain<Cell = never> {
  readonly width: number;
  readonly height: number;
  /** The length of a row with its border. */
  readonly stride: number;
  readonly diagonal: boolean;
  /** Whether a step may brush a wall. */
  readonly cutsCorners: boolean;
  /** Whether there may be walls between cells. */
  readonly hasSides: boolean;
  /** How the index changes with a step in each heading. */
  readonly offsets: Int32Array;
  readonly flags: Uint8Array;
  /** What it costs to enter each cell, or 0 for a wall. Left out if every cell costs 1. */
  readonly costs: Float64Array | undefined;
  /** The least that any cell costs. */
  cheapest = 1;
  /** Rises with each change that a search could notice. */
  version = 0;

  readonly #options: PathOptions<Cell>;
  /** Whether a step may pass between two walls that meet at a corner. */
  readonly #squeezes: boolean;
  #cheapCells = 0;
  #costlyCells = 0;

  constructor(grid: Grid<Cell>, options: PathOptions<Cell>) {
    checkGrid(grid);
    checkInteger('cells', grid.cells.length, 1, MAX_CELLS);
    checkWalkOptions(options);
    const { passable, canLeave, cost, diagonal = false, cutCorners = 'never' } = options;
    checkBoolean('diagonal', diagonal);
    checkChoice('cutCorners', cutCorners, CORNER_RULES);
    if (cost !== undefined) checkFunction('cost', cost);
    refuseOption(options, 'maxVisits', "Give it to a pathfinder's find, approach or steps.");

    this.#options = { passable, canLeave, cost };
    this.width = grid.width;
    this.height = grid.height;
    this.stride = grid.width + 2;
    this.diagonal = diagonal;
    this.cutsCorners = diagonal && cutCorners !== 'never';
    this.#squeezes = diagonal && cutCorners === 'always';
    this.hasSides = canLeave !== undefined;
    this.offsets = Int32Array.from(STEP_X, (x, heading) => STEP_Y[heading]! * this.stride + x);
    this.flags = new Uint8Array(this.stride * (grid.height + 2));
    this.costs = cost && new Float64Array(this.flags.length);
    this.#read(grid);
  }

  /** Whether every passable cell costs the same. */
  get isUniform(): boolean {
    return this.#costlyCells === 0;
  }

  indexOf({ x, y }: Point): number {
    return (y + 1) * this.stride + x + 1;
  }

  pointAt(index: number): Point {
    const row = (index / this.stride) | 0;
    return { x: index - row * this.stride - 1, y: row - 1 };
  }

  isPassable(index: number): boolean {
    return this.flags[index]! >= PASSABLE;
  }

  /** Whether the rules allow a step from a passable cell. */
  canStep(index: number, heading: number): boolean {
    if (!this.isPassable(index + this.offsets[heading]!)) return false;
    if (!isDiagonal(heading)) return (this.flags[index]! & sideBit(heading)) !== 0;
    const left = turn(heading, -1);
    const right = turn(heading, 1);
    return this.cutsCorners
      ? this.#canGoRound(index, left, right) || this.#canGoRound(index, right, left)
      : this.#canGoRound(index, left, right) && this.#canGoRound(index, right, left);
  }

  /** What it costs to arrive at a cell in a heading. */
  stepCost(index: number, heading: number): number {
    const cost = this.costs ? this.costs[index]! : 1;
    return isDiagonal(heading) ? cost * Math.SQRT2 : cost;
  }

  /** Takes in a cell's new value. If a callback throws, nothing has changed. */
  update(index: number, cell: Cell): void {
    const flags = this.#flagsOf(cell);
    const cost = this.#costOf(cell, flags);
    const formerCost = this.costs?.[index] ?? 0;
    if (flags === this.flags[index] && cost === formerCost) return;
    this.version++;
    this.flags[index] = flags;
    if (!this.costs) return;
    this.costs[index] = cost;
    this.#count(cost);
    if (formerCost === this.cheapest) this.#cheapCells--;
    else if (formerCost > 0) this.#costlyCells--;
    if (this.#cheapCells === 0) this.#recount(this.costs);
  }

  /** Whether two straight steps lead where a diagonal one would. */
  #canGoRound(index: number, first: number, second: number): boolean {
    const needed = sideBit(second) | (this.#squeezes ? 0 : PASSABLE);
    const between = this.flags[index + this.offsets[first]!]!;
    return (this.flags[index]! & sideBit(first)) !== 0 && (between & needed) === needed;
  }

  #read({ width, height, cells }: Grid<Cell>): void {
    const { flags, costs } = this;
    const { passable } = this.#options;
    // The usual board needs one question a cell, and reading it is most of a pathfinder's set-up.
    const isPlain = !costs && !this.hasSides;
    for (let y = 0; y < height; y++) {
      const rowStart = this.indexOf({ x: 0, y });
      for (let x = 0; x < width; x++) {
        const cell = cells[y * width + x] as Cell;
        const found = isPlain ? (passable(cell) ? PASSABLE : 0) | ALL_SIDES : this.#flagsOf(cell);
        flags[rowStart + x] = found;
        if (costs) costs[rowStart + x] = this.#costOf(cell, found);
      }
    }
    if (costs) this.#recount(costs);
  }

  #flagsOf(cell: Cell): number {
    const { passable, canLeave } = this.#options;
    let flags = passable(cell) ? PASSABLE : 0;
    if (!canLeave) return flags | ALL_SIDES;
    // Only a step that squeezes between two walls has any use for the sides of one.
    if (flags === 0 && !this.#squeezes) return 0;
    for (let side = 0; side < directions.length; side++) {
      if (canLeave(cell, directions[side]!)) flags |= 1 << side;
    }
    return flags;
  }

  #costOf(cell: Cell, flags: number): number {
    if (!this.#options.cost || flags < PASSABLE) return 0;
    const cost = this.#options.cost(cell);
    checkPositive('cost', cost, MAX_COST);
    return cost;
  }

  #count(cost: number): void {
    if (cost === 0) return;
    if (cost < this.cheapest || this.#cheapCells === 0) {
      this.cheapest = cost;
      this.#costlyCells += this.#cheapCells;
      this.#cheapCells = 0;
    }
    if (cost === this.cheapest) this.#cheapCells++;
    else this.#costlyCells++;
  }

  #recount(costs: Float64Array): void {
    this.#cheapCells = this.#costlyCells = 0;
    for (let index = 0; index < costs.length; index++) this.#count(costs[index]!);
  }
}
