import type { Mask } from '../tiles.js';
import type { StrokeWidths } from './stroke-widths.js';
import {
  axesOf,
  bandWidths,
  coverageOf,
  isRegular,
  sortTiles,
  trim,
  type Axis,
  type Tiling,
} from './tiling.js';

/** The edges of the bands in which walls run along an axis: a line, a cell, a line and so on. */
function findLines(
  { solid }: Mask,
  axis: Axis,
  { wall, corridor }: StrokeWidths,
): number[] | undefined {
  const { count, across, length, along } = axis;
  // Longer than any wall that merely crosses the line.
  const shortest = wall + Math.max(2, corridor / 3);
  const edges: number[] = [];
  for (let position = 0; position < count; position++) {
    let run = 0;
    for (let offset = 0; offset < length && run < shortest; offset++) {
      run = solid[position * across + offset * along] ? run + 1 : 0;
    }
    if (run < shortest) continue;
    if (edges.length > 0 && position - edges.at(-1)! < corridor / 3) edges.pop();
    else edges.push(position);
    edges.push(position + 1);
  }
  const widest = wall + Math.max(2, corridor / 3);
  if (edges.length < 4 || edges[0]! > widest || count - edges.at(-1)! > widest) return undefined;
  if (bandWidths(edges).some((width, band) => band % 2 === 0 && width > widest)) return undefined;
  return isRegular(edges, corridor) ? [0, ...edges.slice(1, -1), count] : undefined;
}

/** Reads a drawing of thin walls, which may wobble, as `2n + 1` tiles for `n` cells each way. */
export function tileLines(drawing: Mask, widths: StrokeWidths): Tiling | undefined {
  const [columns, rows] = axesOf(drawing).map((axis) => findLines(drawing, axis, widths));
  if (!columns || !rows) return undefined;
  const span = (edges: readonly number[], band: number): [number, number] =>
    band % 2 === 0 ? [edges[band]!, edges[band + 1]!] : trim(edges[band]!, edges[band + 1]!);
  const tiling = sortTiles(columns, rows, (x, y) => {
    const [left, right] = span(columns, x);
    const [top, bottom] = span(rows, y);
    const coverage = coverageOf(drawing, { left, top, right, bottom });
    if (x % 2 === 0) return y % 2 === 0 ? Math.ceil(coverage.pixels) : coverage.rows;
    if (y % 2 === 0) return coverage.columns;
    // A letter or a dot in a cell is floor. What crosses a cell may be a wall off the lattice.
    return Math.max(coverage.rows, coverage.columns) === 1 ? Math.max(0.5, coverage.pixels) : 0;
  });
  if (tiling) addPosts(tiling);
  return tiling;
}

/** A wall that stops just short of its corner must not let anyone slip round it. */
function addPosts({ width, height, solid }: Tiling): void {
  for (let y = 0; y < height; y += 2) {
    for (let x = 0, post = y * width; x < width; x += 2, post += 2) {
      const beside = (x > 0 && solid[post - 1]) || (x < width - 1 && solid[post + 1]);
      if (beside || solid[post - width] || solid[post + width]) solid[post] = 1;
    }
  }
}
