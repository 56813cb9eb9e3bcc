import {
  checkBytes,
  contains,
  FormatError,
  indexOf,
  type CoreErrorCode,
  type ErrorDetails,
  type Point,
  type Size,
} from '@grid-games/grid-core';
import { layoutOf, type Board } from '../board.js';
import { MAX_SIDE } from '../cells.js';
import type { MinesweeperErrorCode } from '../errors.js';

/** Width, height and a two-byte count of mines. */
const HEADER_BYTES = 4;

/** Reads an MBF board. A damaged one gets a `FormatError` that names the byte. */
export function parseMbf(bytes: Uint8Array): Board {
  checkBytes('bytes', bytes);
  if (bytes.length < HEADER_BYTES) throw wrongLength(bytes, HEADER_BYTES);
  const [width, height, count] = [bytes[0]!, bytes[1]!, bytes[2]! * 256 + bytes[3]!];
  checkField(0, 'width', width, 1, MAX_SIDE);
  checkField(1, 'height', height, width === 1 ? 2 : 1, MAX_SIDE);
  checkField(2, 'mines', count, 0, width * height - 1);
  const length = HEADER_BYTES + 2 * count;
  if (bytes.length !== length) throw wrongLength(bytes, length);
  return { width, height, mines: readMines(bytes, { width, height }) };
}

/** Writes a board as MBF, which has no place for its start cell. */
export function formatMbf(board: Board): Uint8Array<ArrayBuffer> {
  // Working out the layout is what checks a board.
  layoutOf(board);
  const { width, height, mines } = board;
  const header = [width, height, mines.length >> 8, mines.length & 0xff];
  return Uint8Array.from([...header, ...mines.flatMap(({ x, y }) => [x, y])]);
}

function readMines(bytes: Uint8Array, size: Size): Point[] {
  const mines = new Map<number, Point>();
  for (let byte = HEADER_BYTES; byte < bytes.length; byte += 2) {
    const mine = { x: bytes[byte]!, y: bytes[byte + 1]! };
    const subject = `the mine at (${mine.x}, ${mine.y})`;
    if (!contains(size, mine)) {
      const problem = `${subject} is not on the ${size.width}×${size.height} board`;
      const culprit = mine.x < size.width ? byte + 1 : byte;
      throw damaged('off-board', culprit, problem, { field: 'mines', value: mine });
    }
    if (mines.has(indexOf(size, mine))) {
      const details = { field: 'mines', points: [mine] };
      throw damaged('repeated-mine', byte, `${subject} is listed twice`, details);
    }
    mines.set(indexOf(size, mine), mine);
  }
  return [...mines.values()];
}

function checkField(byte: number, field: string, value: number, min: number, max: number): void {
  if (value >= min && value <= max) return;
  const problem = `${field} must be from ${min} to ${max}, not ${value}`;
  throw damaged('out-of-range', byte, problem, { field, value, min, max });
}

function wrongLength({ length }: Uint8Array, limit: number): FormatError {
  const problem = `the file has ${length} bytes, and should have ${limit}`;
  const details = { field: 'bytes', value: length, limit };
  return damaged('wrong-length', Math.min(length, limit), problem, details);
}

function damaged(
  code: MinesweeperErrorCode | CoreErrorCode,
  byte: number,
  problem: string,
  details: ErrorDetails,
): FormatError {
  return new FormatError(code, `Byte ${byte}: ${problem}.`, { ...details, byte });
}
