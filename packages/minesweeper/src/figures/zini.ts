import type { Size } from '@grid-games/grid-core';
import { MINE } from '../cells.js';
import { Premiums } from './premiums.js';
import { around, withBorder, type BbbvUnit } from './bbbv.js';

/** One click to open a cell and one to chord on it. */
const OPEN_AND_CHORD = 2;
/** So low that nothing done round a mine makes it worth a chord. */
const NEVER = -64;

/**
 * The clicks that a greedy player takes with flags. A cell's premium is what a chord on it would
 * save: the unsolved units in its 3×3, less the clicks to open it, flag its mines and chord.
 */
export function ziniOf(size: Size, layout: Uint8Array, units: readonly BbbvUnit[]): number {
  const premiums = new Premiums(
    size,
    Int8Array.from(layout, (byte) => (byte === MINE ? NEVER : -byte - OPEN_AND_CHORD)),
  );
  // An opening's border is already known, and can be most of the board.
  const reachOf = ({ core, opens }: BbbvUnit): readonly number[] =>
    opens.length > 1 ? opens : withBorder(size, core);
  const unitAt = new Map<number, BbbvUnit>();
  for (const unit of units) {
    for (const cell of unit.core) unitAt.set(cell, unit);
    for (const cell of reachOf(unit)) premiums.add(cell, 1);
  }
  /** Set for a safe cell once it is open, and for a mine once it is flagged. */
  const done = new Uint8Array(layout.length);
  let clicks = 0;

  const open = (cell: number): void => {
    const unit = unitAt.get(cell);
    for (const opened of unit?.opens ?? [cell]) {
      if (!done[opened]) premiums.add(opened, 1);
      done[opened] = 1;
    }
    if (unit) for (const near of reachOf(unit)) premiums.add(near, -1);
  };
  const click = (cell: number): void => {
    clicks++;
    open(cell);
  };
  const flag = (mine: number): void => {
    clicks++;
    done[mine] = 1;
    for (const near of around(size, mine)) premiums.add(near, 1);
  };
  const chordWhileItPays = (): void => {
    for (let best = premiums.best(); best !== undefined; best = premiums.best()) {
      if (!done[best]) click(best);
      clicks++;
      for (const cell of around(size, best)) {
        if (done[cell]) continue;
        if (layout[cell] === MINE) flag(cell);
        else open(cell);
      }
    }
  };

  chordWhileItPays();
  for (let x = 0; x < size.width; x++) {
    for (let cell = x; cell < layout.length; cell += size.width) {
      if (done[cell] || !unitAt.has(cell)) continue;
      click(cell);
      chordWhileItPays();
    }
  }
  return clicks;
}
