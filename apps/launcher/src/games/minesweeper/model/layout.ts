/** A board as saves and links hold it: one bit a cell, so that Expert takes 80 characters. */
import { indexOf, InputError, pointAt, type Point, type Size } from '@grid-games/grid-core';
import type { Board } from '@grid-games/minesweeper';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const CELLS_PER_DIGIT = 6;

const lengthFor = ({ width, height }: Size): number =>
  Math.ceil((width * height) / CELLS_PER_DIGIT);

export function packMines(board: Board): string {
  const values = new Uint8Array(lengthFor(board));
  for (const mine of board.mines) {
    const index = indexOf(board, mine);
    const place = Math.floor(index / CELLS_PER_DIGIT);
    values[place] = (values[place] ?? 0) | (1 << (index % CELLS_PER_DIGIT));
  }
  return Array.from(values, (value) => DIGITS.charAt(value)).join('');
}

/** The mines of a layout. One that lies past the last cell is left for the rules to refuse. */
export function unpackMines(size: Size, layout: string): Point[] {
  if (layout.length !== lengthFor(size) || !/^[\w-]*$/.test(layout))
    throw new InputError('bad-layout', 'The layout does not fit the board.', { field: 'layout' });
  const mines: Point[] = [];
  for (let index = 0; index < layout.length * CELLS_PER_DIGIT; index++) {
    const value = DIGITS.indexOf(layout.charAt(Math.floor(index / CELLS_PER_DIGIT)));
    if ((value >> (index % CELLS_PER_DIGIT)) & 1) mines.push(pointAt(size, index));
  }
  return mines;
}
