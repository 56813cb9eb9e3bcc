import {
  findRegions,
  gridFromCells,
  indexOf,
  neighbours,
  pointAt,
  type Size,
} from '@grid-games/grid-core';
import { MINE } from '../cells.js';

/** What one needed click opens. A board's 3BV is the number of these. */
export interface BbbvUnit {
  /** The cells where that click can fall: an opening's zeros, or one number that touches none. */
  readonly core: readonly number[];
  /** The cells that it opens. */
  readonly opens: readonly number[];
}

/** A board's 3BV units, by kind. */
export interface BbbvUnits {
  readonly openings: readonly BbbvUnit[];
  readonly numbers: readonly BbbvUnit[];
  /** How many connected groups the numbers make. */
  readonly islands: number;
}

/** The indexes of the eight cells round a cell, or fewer at an edge. */
export function around(size: Size, cell: number): number[] {
  return neighbours(size, pointAt(size, cell), { diagonal: true }).map((at) => indexOf(size, at));
}

/** The cells and all that touch them, each once. */
export function withBorder(size: Size, cells: readonly number[]): number[] {
  const found = new Set(cells);
  for (const cell of cells) for (const next of around(size, cell)) found.add(next);
  return [...found];
}

/** Splits the safe cells of a layout into the clicks that clear it without flags. */
export function bbbvUnitsOf(size: Size, layout: Uint8Array): BbbvUnits {
  const openings = regionsOf(size, layout, 0).map((core) => ({
    core,
    opens: withBorder(size, core),
  }));
  const lone = layout.map((byte) => Number(byte !== MINE));
  for (const { opens } of openings) for (const cell of opens) lone[cell] = 0;
  const islands = regionsOf(size, lone, 1);
  const numbers = islands.flat().map((cell) => ({ core: [cell], opens: [cell] }));
  return { openings, numbers, islands: islands.length };
}

/** The cells of each eight-connected region in which the bytes have a value. */
function regionsOf({ width, height }: Size, cells: Uint8Array, value: number): number[][] {
  const { labels, sizes } = findRegions(gridFromCells({ width, height, cells }), {
    passable: (byte) => byte === value,
    diagonal: true,
  });
  const regions = sizes.map((): number[] => []);
  for (let cell = 0; cell < cells.length; cell++) {
    const label = labels.cells[cell]!;
    if (label >= 0) regions[label]!.push(cell);
  }
  return regions;
}
