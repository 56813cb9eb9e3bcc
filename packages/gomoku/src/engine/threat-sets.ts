import { FIVE } from '../board.js';

/** What a search for a cell gives when there is none. It lies in the margin of every board. */
export const NO_CELL = 0;

/** Eight sets for each side, of which the threats above `QUIET` use five. */
const SETS = 16;
const ROWS = 32;

/** For each side and threat, the cells that hold it: a bit a cell, and a word a row. */
export class ThreatSets {
  readonly #rows = new Int32Array(SETS * ROWS);
  readonly #counts = new Int32Array(SETS);

  /** Adds a cell that is not in the set, or removes one that is. */
  toggle(side: number, threat: number, cell: number): void {
    const set = side * 8 + threat;
    const row = (this.#rows[set * ROWS + (cell >> 5)]! ^= 1 << (cell & 31));
    this.#counts[set]! += ((row >>> (cell & 31)) & 1) * 2 - 1;
  }

  count(side: number, threat: number): number {
    return this.#counts[side * 8 + threat]!;
  }

  first(side: number, threat: number): number {
    const set = side * 8 + threat;
    if (this.#counts[set] === 0) return NO_CELL;
    let y = FIVE;
    while (this.#rows[set * ROWS + y] === 0) y++;
    return y * 32 + 31 - Math.clz32(this.#rows[set * ROWS + y]!);
  }

  /** Writes the cells into `list` from `start`, and returns the index after the last. */
  collect(side: number, threat: number, list: Int32Array, start: number): number {
    const set = side * 8 + threat;
    const end = start + this.#counts[set]!;
    for (let y = FIVE, next = start; next < end; y++) {
      for (let row = this.#rows[set * ROWS + y]!; row !== 0; row &= row - 1) {
        list[next++] = y * 32 + 31 - Math.clz32(row & -row);
      }
    }
    return end;
  }
}
