import { checkBytes, type FormatError } from '@grid-games/grid-core';
import { layoutOf, type Board } from '../board.js';
import { ByteReader, damagedByte, readBoard, readSize } from './binary/byte-reader.js';

/** Width, height and a two-byte count of mines. */
const HEADER_BYTES = 4;

/** Reads an MBF board. A damaged one gets a `FormatError` that names the byte. */
export function parseMbf(bytes: Uint8Array): Board {
  checkBytes('bytes', bytes);
  if (bytes.length < HEADER_BYTES) throw wrongLength(bytes, HEADER_BYTES);
  const reader = new ByteReader(bytes);
  const size = readSize(reader);
  const length = HEADER_BYTES + 2 * size.mines;
  if (bytes.length !== length) throw wrongLength(bytes, length);
  return readBoard(reader, size);
}

/** Writes a board as MBF, which has no place for its start cell. */
export function formatMbf(board: Board): Uint8Array<ArrayBuffer> {
  // Working out the layout is what checks a board.
  layoutOf(board);
  const { width, height, mines } = board;
  const header = [width, height, mines.length >> 8, mines.length & 0xff];
  return Uint8Array.from([...header, ...mines.flatMap(({ x, y }) => [x, y])]);
}

function wrongLength({ length }: Uint8Array, limit: number): FormatError {
  const problem = `the file has ${length} bytes, and should have ${limit}`;
  const details = { field: 'bytes', value: length, limit };
  return damagedByte('wrong-length', Math.min(length, limit), problem, details);
}
