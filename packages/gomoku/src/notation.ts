import {
  checkPoint,
  contains,
  FormatError,
  normaliseText,
  type Point,
} from '@grid-games/grid-core';
import { checkSize, square } from './board.js';

const LETTER_A = 97;

/** How much of an unreadable text an error quotes. */
export const QUOTE_LENGTH = 40;

/** The column or row that a lower-case letter stands for. */
function letterIndex(letter: string): number {
  return letter.charCodeAt(0) - LETTER_A;
}

export function letterAt(index: number): string {
  return String.fromCharCode(LETTER_A + index);
}

/** The point that two letters name, as in SGF: its column, then its row from the top. */
export function pointOfLetters(letters: string): Point {
  return { x: letterIndex(letters), y: letterIndex(letters.slice(1)) };
}

export function lettersOf({ x, y }: Point): string {
  return letterAt(x) + letterAt(y);
}

/** The point that a letter and a number name. It may lie off the board. */
export function namedPoint(column: string, row: string, size: number): Point {
  return { x: letterIndex(column.toLowerCase()), y: size - Number(row) };
}

/** Reads a name such as `h8`, in either case. `a1` is the bottom left, and `i` is a column. */
export function parsePoint(text: string, size: number): Point {
  checkSize(size);
  const name = normaliseText(text).trim();
  const value = name.slice(0, QUOTE_LENGTH);
  const match = /^([a-z])(\d+)$/i.exec(name);
  if (match === null) {
    throw new FormatError('bad-point', `"${value}" is not a point such as h8.`, { value });
  }
  const point = namedPoint(match[1]!, match[2]!, size);
  if (contains(square(size), point)) return point;
  const message = `${value} is not on the ${size}×${size} board.`;
  throw new FormatError('off-board', message, { value, limit: size });
}

/** The name of a point, such as `h8`. */
export function formatPoint(point: Point, size: number): string {
  checkSize(size);
  checkPoint('point', point, square(size));
  return `${letterAt(point.x)}${size - point.y}`;
}
