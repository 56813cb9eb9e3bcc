import type { Random, Size } from '@grid-games/grid-core';
import { notNeighbours } from '../errors.js';
import { DOWN, LEFT, RIGHT, UP } from '../maze.js';

/**
 * What a generator works on: cells that start with all four walls. A cell is named by its index,
 * `y * width + x`. Each call that changes something is one step of an animation.
 */
export interface Carver extends Size {
  /** Takes away the wall between two neighbours. */
  join(cell: number, neighbour: number): void;
  /** Puts a wall between two neighbours. */
  split(cell: number, neighbour: number): void;
  /** Takes away every inner wall, for generators that build walls. */
  clear(): void;
  /** Changes nothing, but shows a watcher where the generator is looking. */
  visit(cell: number): void;
  /** Whether a cell has been joined to any other. */
  isCarved(cell: number): boolean;
}

/** An algorithm that makes mazes. Pass one as `algorithm` to use your own. */
export type MazeGenerator = (carver: Carver, random: Random) => void;

/** For each cell, the sides on which it has a neighbour. */
export function innerSides({ width, height }: Size): Uint8Array {
  const sides = new Uint8Array(width * height).fill(UP | RIGHT | DOWN | LEFT);
  for (let x = 0; x < width; x++) {
    sides[x]! &= ~UP;
    sides[sides.length - 1 - x]! &= ~DOWN;
  }
  for (let row = 0; row < sides.length; row += width) {
    sides[row]! &= ~LEFT;
    sides[row + width - 1]! &= ~RIGHT;
  }
  return sides;
}

function opposite(side: number): number {
  return ((side << 2) | (side >> 2)) & (UP | RIGHT | DOWN | LEFT);
}

export class CellCarver implements Carver {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  readonly #innerSides: Uint8Array;

  constructor(size: Size) {
    this.width = size.width;
    this.height = size.height;
    this.cells = new Uint8Array(size.width * size.height);
    this.#innerSides = innerSides(size);
  }

  join(cell: number, neighbour: number): void {
    const side = this.#sideFacing(cell, neighbour);
    this.cells[cell]! |= side;
    this.cells[neighbour]! |= opposite(side);
  }

  split(cell: number, neighbour: number): void {
    const side = this.#sideFacing(cell, neighbour);
    this.cells[cell]! &= ~side;
    this.cells[neighbour]! &= ~opposite(side);
  }

  clear(): void {
    this.cells.set(this.#innerSides);
  }

  visit(cell: number): void;
  visit(): void {
    // Nobody is watching.
  }

  isCarved(cell: number): boolean {
    return this.cells[cell] !== 0;
  }

  #sideFacing(cell: number, neighbour: number): number {
    if (typeof cell !== 'number' || typeof neighbour !== 'number')
      throw notNeighbours('cell', cell, neighbour);
    const offset = neighbour - cell;
    // Arithmetic and not branches, since no processor can foresee a random walk.
    const side =
      this.#innerSides[cell]! &
      ((+(offset === -this.width) * UP) |
        (+(offset === 1) * RIGHT) |
        (+(offset === this.width) * DOWN) |
        (+(offset === -1) * LEFT));
    if (side === 0) throw notNeighbours('cell', cell, neighbour);
    return side;
  }
}
