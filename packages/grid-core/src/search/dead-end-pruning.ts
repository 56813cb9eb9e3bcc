import { DOWN, firstHeading, HEADINGS, LEFT, RIGHT, turn, UP } from './heading.js';
import { PASSABLE, type Terrain } from './terrain.js';

/**
 * The steps that lead out of each cell, less those that lead into a dead end, however long and
 * branched. A path can always climb out of a dead end, and goes into one only for a goal. In a maze
 * without loops, that leaves a search nothing to choose.
 */
export class DeadEndPruning {
  /** One bit for each heading. */
  readonly exits: Uint8Array;
  readonly #terrain: Terrain;
  /** The steps that are open for the present goals alone, each an index with a heading below it. */
  readonly #reopened: Int32Array;
  #reopenedCount = 0;

  constructor(terrain: Terrain) {
    const { length } = terrain.flags;
    this.#terrain = terrain;
    this.exits = new Uint8Array(length);
    this.#reopened = new Int32Array(length);
    for (let index = 0; index < length; index++) this.#readExits(index);
    for (let index = 0; index < length; index++) this.#prune(index);
  }

  /** Opens the way down to each goal, and prunes the ways to the goals before. */
  openTo(goals: readonly number[]): void {
    const { exits } = this;
    const reopened = this.#reopened;
    for (let order = 0; order < this.#reopenedCount; order++) {
      exits[reopened[order]! >> 3]! &= ~(1 << (reopened[order]! & 7));
    }
    this.#reopenedCount = 0;
    for (const goal of goals) this.#reopen(goal);
  }

  /** A change can join dead ends into a loop, so those that lie near it are opened for good. */
  repair(changed: number): void {
    const around = [changed, ...this.#terrain.offsets.map((offset) => changed + offset)];
    this.openTo(around);
    this.#reopenedCount = 0;
    for (const index of around) this.#readExits(index);
  }

  #readExits(index: number): void {
    const terrain = this.#terrain;
    const { flags, stride } = terrain;
    let exits = 0;
    if (flags[index]! >= PASSABLE) {
      // Shifts, since in a maze the processor would guess every other branch wrong.
      exits =
        (Number(flags[index - stride]! >= PASSABLE) << UP) |
        (Number(flags[index + 1]! >= PASSABLE) << RIGHT) |
        (Number(flags[index + stride]! >= PASSABLE) << DOWN) |
        (Number(flags[index - 1]! >= PASSABLE) << LEFT);
      for (let heading = 1; terrain.diagonal && heading < HEADINGS; heading += 2) {
        if (terrain.canStep(index, heading)) exits |= 1 << heading;
      }
    }
    this.exits[index] = exits;
  }

  /** Prunes a cell that has one exit, and then each cell that this leaves with one. */
  #prune(from: number): void {
    const { exits } = this;
    const { offsets } = this.#terrain;
    for (let index = from; ;) {
      const ways = exits[index]!;
      if (ways === 0 || (ways & (ways - 1)) !== 0) return;
      const heading = firstHeading(ways);
      const back = 1 << turn(heading, 4);
      index += offsets[heading]!;
      if ((exits[index]! & back) === 0) return;
      exits[index]! &= ~back;
    }
  }

  /** Climbs out of a dead end, opening each step of the way back in. */
  #reopen(from: number): void {
    const { exits } = this;
    const { offsets } = this.#terrain;
    const reopened = this.#reopened;
    let count = this.#reopenedCount;
    for (let index = from, ways = exits[from]!; ways !== 0;) {
      const heading = firstHeading(ways);
      const back = turn(heading, 4);
      index += offsets[heading]!;
      ways = exits[index]!;
      if (ways & (1 << back)) break;
      exits[index] = ways | (1 << back);
      reopened[count++] = (index << 3) | back;
    }
    this.#reopenedCount = count;
  }
}
