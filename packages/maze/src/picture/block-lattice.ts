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

/** The positions at which many pixels change between wall and floor. */
function findCuts({ solid }: Mask, axis: Axis, narrowest: number): number[] {
  const { count, across, length, along } = axis;
  const changes = new Array<number>(count).fill(0);
  // A ragged edge that crosses a position changes there too, but only for a pixel.
  const shortest = Math.ceil(narrowest / 2);
  for (let position = 1; position < count; position++) {
    let run = 0;
    for (let offset = 0, index = position * across; offset < length; offset++, index += along) {
      run = solid[index] === solid[index - across] ? 0 : run + 1;
      if (run >= shortest) changes[position]!++;
    }
  }
  const reach = narrowest < 3 ? 0 : narrowest >> 1;
  const cuts = [0];
  for (let position = reach + 1; position < count - reach; position++) {
    const most = Math.max(...changes.slice(position - reach, position + reach + 1), 1);
    if (changes[position] === most && position - cuts.at(-1)! > reach) cuts.push(position);
  }
  return [...cuts, count];
}

/** Cuts up bands that are several square blocks wide, where no wall happens to show the seams. */
function withSeams(cuts: readonly number[], corridor: number): number[] {
  const widths = bandWidths(cuts);
  const single = widths.filter((width) => width <= 1.5 * corridor && width >= corridor / 1.5);
  const block = single.reduce((sum, width) => sum + width, corridor) / (single.length + 1);
  const seams = widths.flatMap((width, band) => {
    const blocks = Math.max(1, Math.round(width / block));
    return Array.from(
      { length: blocks },
      (_, at) => cuts[band]! + Math.round((at * width) / blocks),
    );
  });
  return [...seams, cuts.at(-1)!];
}

/** Reads a drawing of thick walls as one tile a block, if its edges keep to a lattice. */
export function tileBlocks(drawing: Mask, { wall, corridor }: StrokeWidths): Tiling | undefined {
  const narrowest = Math.min(wall, corridor);
  const areSquare = Math.max(wall, corridor) <= 1.5 * narrowest;
  const [columns = [], rows = []] = axesOf(drawing).map((axis) => {
    const cuts = findCuts(drawing, axis, narrowest);
    return areSquare ? withSeams(cuts, corridor) : cuts;
  });
  if (!isRegular(columns, corridor) || !isRegular(rows, corridor)) return undefined;
  return sortTiles(columns, rows, (x, y) => {
    const [left, right] = trim(columns[x]!, columns[x + 1]!);
    const [top, bottom] = trim(rows[y]!, rows[y + 1]!);
    const coverage = coverageOf(drawing, { left, top, right, bottom });
    // A thin line right across a tile is little ink, but no floor.
    return Math.max(coverage.pixels, Math.max(coverage.rows, coverage.columns) === 1 ? 0.5 : 0);
  });
}
