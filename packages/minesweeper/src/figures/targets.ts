import { indexOf, neighbours, pointAt, type Size } from '@grid-games/grid-core';
import { MINE } from '../cells.js';

/** What one needed click opens. A board's 3BV is the number of these. */
export interface Target {
  /** The cells where that click can fall: an opening's zeros, or one number that touches none. */
  readonly core: readonly number[];
  /** The cells that it opens. */
  readonly opens: readonly number[];
}

/** A board's targets, by kind. */
export interface Targets {
  readonly openings: readonly Target[];
  readonly numbers: readonly Target[];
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
export function targetsOf(size: Size, layout: Uint8Array): Targets {
  const zeros = layout.map((byte) => Number(byte === 0));
  const openings = takeGroups(size, zeros).map((core) => ({ core, opens: withBorder(size, core) }));
  const lone = layout.map((byte) => Number(byte !== MINE));
  for (const { opens } of openings) for (const cell of opens) lone[cell] = 0;
  const islands = takeGroups(size, lone);
  const numbers = islands.flat().map((cell) => ({ core: [cell], opens: [cell] }));
  return { openings, numbers, islands: islands.length };
}

/** The eight-connected groups of the cells marked in `marks`, which is left blank. */
function takeGroups(size: Size, marks: Uint8Array): number[][] {
  const groups: number[][] = [];
  for (let first = marks.indexOf(1); first !== -1; first = marks.indexOf(1, first)) {
    marks[first] = 0;
    const group = [first];
    // The group doubles as the queue: iteration takes in the cells pushed meanwhile.
    for (const cell of group) {
      for (const next of around(size, cell)) {
        if (marks[next]) group.push(next);
        marks[next] = 0;
      }
    }
    groups.push(group);
  }
  return groups;
}
