import { pointAt, step, type Direction, type Point, type Size } from '@grid-games/grid-core';
import { canWalk, isSolid, type Maze } from '@grid-games/maze';
import type { Box } from '../../../kit/index.js';

/** The floor shows this far beyond the outer wall, in units. */
export const RIM = 0.5;
/** About how many places are looked at to measure the corridors of a maze of pixels. */
const SAMPLES = 2000;
/** No corridor of a maze of pixels is this many places wide. */
const WIDEST = 32;

/** How many steps can be taken straight on, up to `most`. */
export function clearance(maze: Maze, from: Point, direction: Direction, most: number): number {
  let steps = 0;
  for (let at = from; steps < most && canWalk(maze, at, direction); steps++)
    at = step(at, direction);
  return steps;
}

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length * share)] ?? 1;
}

function placesAcrossCorridor(maze: Maze): number {
  const widths: number[] = [];
  const stride = Math.max(1, maze.cells.length / SAMPLES);
  for (let index = 0; index < maze.cells.length; index += stride) {
    const at = pointAt(maze, Math.floor(index));
    if (isSolid(maze, at)) continue;
    const across = (one: Direction, other: Direction): number =>
      1 + clearance(maze, at, one, WIDEST) + clearance(maze, at, other, WIDEST);
    widths.push(Math.min(across('left', 'right'), across('up', 'down')));
  }
  return quantile(widths, 0.5);
}

/** The width of a corridor in the maze's picture, in pixels. */
function pixelsPerUnit(maze: Maze): number {
  const edges = maze.picture?.columns ?? [];
  const widths = edges.slice(1).map((edge, x) => edge - (edges[x] ?? 0));
  // Every other column of a drawing with thin lines is a line.
  const place = Math.max(1, quantile(widths, 0.75));
  return maze.kind === 'pixels' ? place * placesAcrossCorridor(maze) : place;
}

function bandAt(edges: readonly number[], position: number): number {
  let [low, high] = [0, edges.length - 2];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((edges[middle] ?? 0) <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Where a maze's places lie on the board. The board is measured in units of about a corridor's
 * width: a cell, a tile, or many places of a maze of pixels.
 */
export class Geometry {
  readonly maze: Maze;
  /** The board's, with its rim. */
  readonly size: Size;
  readonly pixelsPerUnit: number;
  /** How many steps make a unit. */
  readonly stride: number;
  /** How many steps a single key press takes: one, or over pixels a third of a corridor. */
  readonly nudge: number;
  readonly #columns: readonly number[];
  readonly #rows: readonly number[];

  constructor(maze: Maze) {
    this.maze = maze;
    this.pixelsPerUnit = pixelsPerUnit(maze);
    const edges = (count: number, pixels?: readonly number[]): number[] =>
      Array.from({ length: count + 1 }, (_, index) => {
        const offset = pixels ? (pixels[index] ?? 0) - (pixels[0] ?? 0) : index;
        return RIM + Math.round((1000 * offset) / this.pixelsPerUnit) / 1000;
      });
    this.#columns = edges(maze.width, maze.picture?.columns);
    this.#rows = edges(maze.height, maze.picture?.rows);
    this.size = { width: this.left(maze.width) + RIM, height: this.top(maze.height) + RIM };
    this.stride = Math.max(1, Math.round(maze.width / Math.max(1, this.size.width - 2 * RIM)));
    this.nudge = maze.kind === 'pixels' ? Math.ceil(this.stride / 3) : 1;
  }

  /** Where the whole picture lies, margins and all, if the maze was read from one. */
  get pictureBox(): Box | undefined {
    if (!this.maze.picture) return undefined;
    const { columns, rows, width, height } = this.maze.picture;
    const units = (pixels = 0): number => pixels / this.pixelsPerUnit;
    const [left, top] = [RIM - units(columns[0]), RIM - units(rows[0])];
    return { left, top, right: left + units(width), bottom: top + units(height) };
  }

  /** The left edge of a column. */
  left(x: number): number {
    return this.#columns[x] ?? NaN;
  }

  /** The top edge of a row. */
  top(y: number): number {
    return this.#rows[y] ?? NaN;
  }

  middleOf({ x, y }: Point): Point {
    return { x: (this.left(x) + this.left(x + 1)) / 2, y: (this.top(y) + this.top(y + 1)) / 2 };
  }

  /** The place under a point of the board, or the nearest. */
  placeAt({ x, y }: Point): Point {
    return { x: bandAt(this.#columns, x), y: bandAt(this.#rows, y) };
  }

  /** In units, as the crow flies. */
  distance(from: Point, to: Point): number {
    const [one, other] = [this.middleOf(from), this.middleOf(to)];
    return Math.hypot(one.x - other.x, one.y - other.y);
  }

  /** Whether a place is only the gap in a thin line, which is nowhere to stand. */
  isDoorway({ x, y }: Point): boolean {
    if (this.maze.kind !== 'tiles') return false;
    return Math.min(this.left(x + 1) - this.left(x), this.top(y + 1) - this.top(y)) < 0.5;
  }

  /**
   * Where to draw a place of a route or a walk. Over pixels both scrape along the walls, so it is
   * drawn toward the middle of its corridor.
   */
  clearOfWalls(at: Point): Point {
    const middle = this.middleOf(at);
    if (this.maze.kind !== 'pixels') return middle;
    const room = (direction: Direction): number =>
      clearance(this.maze, at, direction, Math.ceil(this.stride * 0.6)) / (2 * this.stride);
    return { x: middle.x + room('right') - room('left'), y: middle.y + room('down') - room('up') };
  }

  /** The goals that get a flag. In a maze of pixels, one flag stands for a patch of them. */
  flags(most: number): Point[] {
    const flags: Point[] = [];
    for (const goal of this.maze.goals) {
      if (flags.length === most) break;
      const isApart = (flag: Point): boolean => this.distance(flag, goal) > 2;
      if (this.maze.kind !== 'pixels' || flags.every(isApart)) flags.push(goal);
    }
    return flags;
  }
}

const geometries = new WeakMap<Maze, Geometry>();

export function geometryOf(maze: Maze): Geometry {
  const geometry = geometries.get(maze) ?? new Geometry(maze);
  geometries.set(maze, geometry);
  return geometry;
}
