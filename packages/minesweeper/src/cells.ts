import {
  checkBytes,
  checkInteger,
  checkObject,
  checkPoint,
  indexOf,
  type Point,
  type Size,
} from '@grid-games/grid-core';

/** The most that the MBF board format can hold. */
export const MAX_SIDE = 255;

/** The byte of each cell that shows no number. An open cell's byte is its number, 0 to 8. */
export const COVERED = 9;
export const FLAG = 10;
export const QUESTION = 11;
export const MINE = 12;
export const EXPLODED = 13;
export const WRONG_FLAG = 14;

const NAMES = ['covered', 'flag', 'question', 'mine', 'exploded', 'wrong-flag'] as const;

/** What a cell shows: its number once it is open. The last three appear only after a loss. */
export type Cell = number | (typeof NAMES)[number];

/** The face of a board: one byte a cell, row by row. Read it with {@link cellAt}. */
export interface Face extends Size {
  readonly cells: Uint8Array;
}

export function checkSize(size: Size): void {
  checkInteger('width', size.width, 1, MAX_SIDE);
  checkInteger('height', size.height, size.width === 1 ? 2 : 1, MAX_SIDE);
}

/** Checks the shape of a game or a position, in constant time. */
export function checkFace(field: string, face: Face): void {
  checkObject(field, face);
  checkSize(face);
  checkBytes('cells', face.cells, face.width * face.height);
}

/** The byte of a cell. The point is not checked. */
export function byteAt(face: Face, at: Point): number {
  return face.cells[indexOf(face, at)]!;
}

/** What the player sees at a point of a game or a position. */
export function cellAt(face: Face, at: Point): Cell {
  checkFace('face', face);
  checkPoint('at', at, face);
  const byte = byteAt(face, at);
  return byte < COVERED ? byte : NAMES[byte - COVERED]!;
}

/** Whether a click would open the cell. A question mark is only a note, and protects nothing. */
export function canOpen(byte: number): boolean {
  return byte === COVERED || byte === QUESTION;
}
