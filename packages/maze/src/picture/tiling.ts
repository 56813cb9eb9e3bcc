import type { Mask } from '../tiles.js';
import { quantile } from './stroke-widths.js';
import type { Bounds } from './components.js';

/** A drawing cut into tiles. Column `x` runs from `columns[x]` up to `columns[x + 1]`. */
export interface Tiling extends Mask {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
}

/** How much of a tile is ink: the share of its pixels, its rows and its columns that have some. */
interface Coverage {
  readonly pixels: number;
  readonly rows: number;
  readonly columns: number;
}

/** A drawing is no lattice if more than this share of its tiles are neither wall nor floor. */
const MOST_DOUBT = 0.005;

/** How one walks through a mask's columns, or through its rows. */
export interface Axis {
  /** How many columns there are, and the step from one to the next. */
  readonly count: number;
  readonly across: number;
  /** How long a column is, and the step along it. */
  readonly length: number;
  readonly along: number;
}

export function axesOf({ width, height }: Mask): [Axis, Axis] {
  return [
    { count: width, across: 1, length: height, along: width },
    { count: height, across: width, length: width, along: 1 },
  ];
}

export function bandWidths(edges: readonly number[]): number[] {
  return edges.slice(1).map((edge, index) => edge - edges[index]!);
}

/** A curved drawing changes everywhere, so its cuts come much closer than its corridors. */
export function isRegular(cuts: readonly number[], corridor: number): boolean {
  const widths = bandWidths(cuts);
  const wider = widths.slice(1).map((width, band) => Math.max(width, widths[band]!));
  return (quantile(wider, 0.25) ?? 0) >= 0.7 * corridor;
}

/** A band without its rims, which may hold the blurred or wobbly edge of a neighbour. */
export function trim(from: number, to: number): [number, number] {
  const rim = to - from < 3 ? 0 : Math.ceil((to - from) / 8);
  return [from + rim, to - rim];
}

export function coverageOf({ width, solid }: Mask, { left, top, right, bottom }: Bounds): Coverage {
  let [pixels, rows, columns] = [0, 0, 0];
  for (let y = top; y < bottom; y++) {
    const before = pixels;
    for (let x = left; x < right; x++) pixels += solid[y * width + x]!;
    if (pixels > before) rows++;
  }
  for (let x = left; x < right && pixels > 0; x++) {
    let y = top;
    while (y < bottom && !solid[y * width + x]) y++;
    if (y < bottom) columns++;
  }
  return {
    pixels: pixels / ((right - left) * (bottom - top)),
    rows: rows / (bottom - top),
    columns: columns / (right - left),
  };
}

/**
 * Sorts each tile into wall or floor, or gives up. `wallness` runs from 0 for floor to 1 for wall,
 * and is doubtful in between.
 */
export function sortTiles(
  columns: readonly number[],
  rows: readonly number[],
  wallness: (x: number, y: number) => number,
): Tiling | undefined {
  const [width, height] = [columns.length - 1, rows.length - 1];
  const solid = new Uint8Array(width * height);
  let doubtsLeft = Math.floor(MOST_DOUBT * solid.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const share = wallness(x, y);
      if (share > 0.25 && share < 0.8 && --doubtsLeft < 0) return undefined;
      solid[y * width + x] = share >= 0.5 ? 1 : 0;
    }
  }
  return { width, height, solid, columns, rows };
}
