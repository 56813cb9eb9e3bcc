import type { Random, Size } from '@grid-games/grid-core';
import { DOWN, LEFT, RIGHT, UP } from '../maze.js';
import { innerSides } from './carver.js';

export const NONE = -1;

/** A die with twelve faces chooses fairly among one, two, three or four sides. */
const FACES = 12;
/** One random number holds this many rolls. */
const ROLLS = 5;
const ALL_ROLLS = 248_832;

/**
 * Knows which of each cell's neighbours are in the maze so far, and picks among them. The generators
 * work on indexes and not through grid-core's `neighbours`, which makes a list of points at every
 * step: `pnpm bench loops` shows the difference.
 */
export class NeighbourPicker {
  readonly #width: number;
  readonly #random: Random;
  readonly #innerSides: Uint8Array;
  /** The sides that face a cell not yet visited. It has a spare row at each end, to save tests. */
  readonly #unvisited: Uint8Array;
  /** For each set of sides and each roll, the step to the chosen neighbour. */
  readonly #steps = new Int32Array(16 * FACES);
  #rolls = 0;
  #rollsLeft = 0;

  constructor(size: Size, random: Random) {
    const { width } = size;
    this.#width = width;
    this.#random = random;
    this.#innerSides = innerSides(size);
    this.#unvisited = new Uint8Array(this.#innerSides.length + 2 * width);
    this.#unvisited.set(this.#innerSides, width);
    for (let sides = 1; sides < 16; sides++) {
      const steps = [-width, 1, width, -1].filter((_, side) => sides & (1 << side));
      for (let roll = 0; roll < FACES; roll++) {
        this.#steps[sides * FACES + roll] = steps[roll % steps.length]!;
      }
    }
  }

  /** Notes that a cell is in the maze. */
  markVisited(cell: number): void {
    const unvisited = this.#unvisited;
    const slot = cell + this.#width;
    unvisited[cell]! &= ~DOWN;
    unvisited[slot + 1]! &= ~LEFT;
    unvisited[slot + this.#width]! &= ~UP;
    unvisited[slot - 1]! &= ~RIGHT;
  }

  hasUnvisited(cell: number): boolean {
    return this.#unvisited[cell + this.#width] !== 0;
  }

  /** A random neighbour. */
  any(cell: number): number {
    return this.#pick(cell, this.#innerSides[cell]!);
  }

  /** A random neighbour that has not been visited, or `NONE`. */
  unvisited(cell: number): number {
    return this.#pick(cell, this.#unvisited[cell + this.#width]!);
  }

  /** A random neighbour that has been visited, or `NONE`. */
  visited(cell: number): number {
    return this.#pick(cell, this.#innerSides[cell]! & ~this.#unvisited[cell + this.#width]!);
  }

  #pick(cell: number, sides: number): number {
    if (sides === 0) return NONE;
    if (this.#rollsLeft-- === 0) {
      this.#rolls = this.#random.below(ALL_ROLLS);
      this.#rollsLeft = ROLLS - 1;
    }
    const rolls = this.#rolls;
    this.#rolls = (rolls / FACES) | 0;
    return cell + this.#steps[sides * FACES + (rolls % FACES)]!;
  }
}
