import { DOWN, HEADINGS, LEFT, RIGHT, turn, UP } from './heading.js';
import { PASSABLE, type Terrain } from './terrain.js';

/** A run looks two cells ahead, so a change shows first in its own cell and the two before it. */
const CELLS_THAT_SEE_A_CHANGE = 3;

/**
 * How far a straight run goes from each cell. A positive entry is the distance to a jump point: a
 * cell beside a corner, where a shortest path may have to turn. Any other is the number of free
 * cells before a wall, negated. Diagonal runs are left out, since they would make a change dear.
 */
export class JumpTable {
  readonly #terrain: Terrain;
  /** A four-way search walks up and down, and jumps only sideways. */
  readonly #headings: readonly number[];
  /** Four entries a cell, side by side, since a search reads two at a time. */
  readonly #runs: Int16Array;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#headings = terrain.diagonal ? [UP, RIGHT, DOWN, LEFT] : [RIGHT, LEFT];
    this.#runs = new Int16Array((terrain.flags.length * HEADINGS) / 2);
    for (const heading of this.#headings) this.#fill(heading);
  }

  run(index: number, heading: number): number {
    return this.#runs[slot(index, heading)]!;
  }

  /** Mends the runs that pass through or beside a cell that has changed. */
  repair(changed: number): void {
    const { offsets } = this.#terrain;
    for (const heading of this.#headings) {
      const side = offsets[turn(heading, 2)]!;
      for (const index of [changed - side, changed, changed + side]) {
        this.#measure(heading, index, -offsets[heading]!, CELLS_THAT_SEE_A_CHANGE);
      }
    }
  }

  #fill(heading: number): void {
    const { offsets, flags } = this.#terrain;
    // Each entry builds on the one ahead of it.
    const isForward = offsets[heading]! > 0;
    this.#measure(heading, isForward ? flags.length - 1 : 0, isForward ? -1 : 1, flags.length);
  }

  /**
   * Measures the runs from cell after cell, to the end of the board, or until one comes out as it
   * was and `atLeast` have been done.
   */
  #measure(heading: number, from: number, gap: number, atLeast: number): void {
    const { offsets, flags, cutsCorners } = this.#terrain;
    const runs = this.#runs;
    const ahead = offsets[heading]!;
    const side = offsets[turn(heading, 2)]!;
    // A path that may cut a corner turns one cell sooner.
    const lead = cutsCorners ? ahead : 0;
    for (let index = from, count = 0; index >= 0 && index < flags.length; index += gap, count++) {
      let run = 0;
      if (flags[index]! >= PASSABLE && flags[index + ahead]! >= PASSABLE) {
        const left = index + lead - side;
        const right = index + lead + side;
        const wallsEnding =
          (flags[left + ahead]! & ~flags[left]!) | (flags[right + ahead]! & ~flags[right]!);
        const rest = runs[slot(index + ahead, heading)]!;
        run = wallsEnding & PASSABLE ? 1 : rest + (rest > 0 ? 1 : -1);
      }
      if (count >= atLeast && run === runs[slot(index, heading)]) return;
      runs[slot(index, heading)] = run;
    }
  }
}

function slot(index: number, heading: number): number {
  return (index << 2) | (heading >> 1);
}
