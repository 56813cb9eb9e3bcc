import { InputError, type Random, type Size } from '@grid-games/grid-core';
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

export class CellCarver implements Carver {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.cells = new Uint8Array(width * height);
  }

  join(cell: number, neighbour: number): void {
    const first = Math.min(cell, neighbour);
    const second = Math.max(cell, neighbour);
    const stacked = this.#areStacked(first, second);
    this.cells[first]! |= stacked ? DOWN : RIGHT;
    this.cells[second]! |= stacked ? UP : LEFT;
  }

  split(cell: number, neighbour: number): void {
    const first = Math.min(cell, neighbour);
    const second = Math.max(cell, neighbour);
    const stacked = this.#areStacked(first, second);
    this.cells[first]! &= ~(stacked ? DOWN : RIGHT);
    this.cells[second]! &= ~(stacked ? UP : LEFT);
  }

  clear(): void {
    const { width, cells } = this;
    cells.fill(UP | RIGHT | DOWN | LEFT);
    for (let x = 0; x < width; x++) {
      cells[x]! &= ~UP;
      cells[cells.length - 1 - x]! &= ~DOWN;
    }
    for (let row = 0; row < cells.length; row += width) {
      cells[row]! &= ~LEFT;
      cells[row + width - 1]! &= ~RIGHT;
    }
  }

  visit(cell: number): void;
  visit(): void {
    // Nobody is watching.
  }

  isCarved(cell: number): boolean {
    return this.cells[cell] !== 0;
  }

  /** Whether two neighbours are in one column. Throws if they are not neighbours. */
  #areStacked(first: number, second: number): boolean {
    if (first >>> 0 === first && second < this.cells.length) {
      if (second - first === this.width) return true;
      if (second - first === 1 && second % this.width !== 0) return false;
    }
    const message = `Cells ${first} and ${second} are not neighbours.`;
    throw new InputError('not-neighbours', message, { field: 'cell', value: [first, second] });
  }
}
