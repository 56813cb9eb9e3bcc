import {
  contains,
  FormatError,
  indexOf,
  type CoreErrorCode,
  type ErrorDetails,
  type Point,
  type Size,
} from '@grid-games/grid-core';
import type { Board } from '../../board.js';
import { MAX_SIDE } from '../../cells.js';
import type { MinesweeperErrorCode, ReplayErrorCode } from '../../errors.js';

/** Hands out the fields of a file in order. Numbers have their high byte first. */
export class ByteReader {
  readonly bytes: Uint8Array;
  /** Where the next field starts. */
  offset: number;

  constructor(bytes: Uint8Array, offset = 0) {
    this.bytes = bytes;
    this.offset = offset;
  }

  skip(length: number): void {
    const end = this.offset + length;
    if (end > this.bytes.length) throw cutShort(this.bytes, end);
    this.offset = end;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  unsigned(length: number): number {
    this.skip(length);
    let value = 0;
    for (let byte = this.offset - length; byte < this.offset; byte++) {
      value = value * 256 + this.bytes[byte]!;
    }
    return value;
  }

  int16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** A number that must lie in a range. */
  within(length: number, field: string, min: number, max: number): number {
    const byte = this.offset;
    const value = this.unsigned(length);
    if (value >= min && value <= max) return value;
    const problem = `${field} must be from ${min} to ${max}, not ${value}`;
    throw damagedByte('out-of-range', byte, problem, { field, value, min, max });
  }

  /** A string that follows a byte with its length. */
  counted(): Uint8Array {
    return this.take(this.unsigned(1));
  }

  /** A string that a zero ends. */
  terminated(): Uint8Array {
    const end = this.bytes.indexOf(0, this.offset);
    return this.take((end === -1 ? this.bytes.length : end) + 1 - this.offset).subarray(0, -1);
  }
}

/** A byte each for the width and the height, which are stored `less` so much, and two for the mines. */
export function readSize(reader: ByteReader, less = 0): Size & { readonly mines: number } {
  const side = (field: string, min: number): number =>
    reader.within(1, field, min - less, MAX_SIDE - less) + less;
  const width = side('width', 1);
  const height = side('height', width === 1 ? 2 : 1);
  return { width, height, mines: reader.within(2, 'mines', 0, width * height - 1) };
}

/** A board from its list of mines, two bytes each, which `pointOf` turns into a cell. */
export function readBoard(
  reader: ByteReader,
  size: Size & { readonly mines: number },
  pointOf: (first: number, second: number) => Point = (x, y) => ({ x, y }),
): Board {
  const mines = new Map<number, Point>();
  while (mines.size < size.mines) {
    const byte = reader.offset;
    const [first, second] = [reader.unsigned(1), reader.unsigned(1)];
    const mine = pointOf(first, second);
    const subject = `the mine at (${mine.x}, ${mine.y})`;
    if (!contains(size, mine)) {
      const problem = `${subject} is not on the ${size.width}×${size.height} board`;
      const isFirstSound = [0, 1].some((other) => contains(size, pointOf(first, other)));
      const details = { field: 'mines', value: mine };
      throw damagedByte('off-board', isFirstSound ? byte + 1 : byte, problem, details);
    }
    if (mines.has(indexOf(size, mine))) {
      const details = { field: 'mines', points: [mine] };
      throw damagedByte('repeated-mine', byte, `${subject} is listed twice`, details);
    }
    mines.set(indexOf(size, mine), mine);
  }
  return { width: size.width, height: size.height, mines: [...mines.values()] };
}

/** The error for a file that ends before it has `limit` bytes. */
export function cutShort({ length }: Uint8Array, limit: number): FormatError {
  const details = { field: 'bytes', value: length, limit };
  return damagedByte('wrong-length', length, 'the file is cut short', details);
}

export function unknownVersion(
  format: string,
  byte: number,
  value: number,
  limit: number,
): FormatError {
  const problem = `version ${value} of ${format} is not known`;
  return damagedByte('unknown-version', byte, problem, { field: 'version', value, limit });
}

/** The error for a byte of a file. */
export function damagedByte(
  code: MinesweeperErrorCode | ReplayErrorCode | CoreErrorCode,
  byte: number,
  problem: string,
  details: ErrorDetails,
): FormatError {
  return new FormatError(code, `Byte ${byte}: ${problem}.`, { ...details, byte });
}
