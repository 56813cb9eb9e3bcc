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
  readonly #cutsCorners: boolean;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#headings = terrain.diagonal ? [UP, RIGHT, DOWN, LEFT] : [RIGHT, LEFT];
    this.#runs = new Int16Array((terrain.flags.length * HEADINGS) / 2);
    this.#cutsCorners = terrain.cutsCorners;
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
      for (const index of [changed - side, changed, changed + side]) this.#mend(index, heading);
    }
  }

  #fill(heading: number): void {
    const { offsets, flags } = this.#terrain;
    const ahead = offsets[heading]!;
    const side = offsets[turn(heading, 2)]!;
    // Each entry builds on the one ahead of it.
    const order = ahead > 0 ? -1 : 1;
    let index = ahead > 0 ? flags.length - 1 : 0;
    for (let left = flags.length; left > 0; left--, index += order) {
      if (flags[index]! < PASSABLE) continue;
      this.#runs[slot(index, heading)] = this.#measure(index + ahead, heading, ahead, side);
    }
  }

  #mend(from: number, heading: number): void {
    const { offsets, flags } = this.#terrain;
    const ahead = offsets[heading]!;
    const side = offsets[turn(heading, 2)]!;
    for (let index = from, count = 0; index >= 0 && index < flags.length; index -= ahead, count++) {
      const run = flags[index]! < PASSABLE ? 0 : this.#measure(index + ahead, heading, ahead, side);
      if (run === this.run(index, heading) && count >= CELLS_THAT_SEE_A_CHANGE) return;
      this.#runs[slot(index, heading)] = run;
    }
  }

  /** The run whose first step is into `next`. */
  #measure(next: number, heading: number, ahead: number, side: number): number {
    const { flags } = this.#terrain;
    if (flags[next]! < PASSABLE) return 0;
    // A wall ends beside the run. A path that may cut its corner turns one cell sooner.
    const free = this.#cutsCorners ? next + ahead : next;
    const left = flags[free - side]! & ~flags[free - side - ahead]!;
    const right = flags[free + side]! & ~flags[free + side - ahead]!;
    if ((left | right) & PASSABLE) return 1;
    const rest = this.run(next, heading);
    return rest > 0 ? rest + 1 : rest - 1;
  }
}

function slot(index: number, heading: number): number {
  return (index << 2) | (heading >> 1);
}
