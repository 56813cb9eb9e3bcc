import { parseMbf, type Board } from '@grid-games/minesweeper';
import { decodeText } from '../../platform/decode-text.js';
import { bytesOf } from '../../platform/files.js';
import { MAX_SIDE } from './playable-size.js';
import type { Reading } from './read-text.js';
import type { Solver } from './solver.js';

const MBF_HEADER_BYTES = 4;
/** Sites pass MBF boards round as bytes in hexadecimal, with spaces between them. */
const HEX_BYTES = /^[\da-f]{2}( [\da-f]{2}){3}[\da-f\s]*$/i;

function hasLengthOfMbf(bytes: Uint8Array): boolean {
  const [, , high = 0, low = 0] = bytes;
  const mines = high * 256 + low;
  // Two letters of a text, read as a count, come to more mines than a board here can hold.
  return mines < MAX_SIDE ** 2 && bytes.length === MBF_HEADER_BYTES + 2 * mines;
}

/** Reads a file or a pasted text as a board, a replay or a position. */
export async function readSource(
  source: File | string,
  solver: Solver,
): Promise<Reading | { readonly board: Board }> {
  const name = typeof source === 'string' ? '' : source.name;
  const content = typeof source === 'string' ? source : await bytesOf(source);
  const text = typeof content === 'string' ? content : decodeText(content);
  if (HEX_BYTES.test(text.trim())) {
    const pairs = text.match(/[\da-f]{2}/gi) ?? [];
    return { board: parseMbf(Uint8Array.from(pairs, (pair) => parseInt(pair, 16))) };
  }
  if (typeof content !== 'string' && (/\.mbf$/i.test(name) || hasLengthOfMbf(content)))
    return { board: parseMbf(content) };
  return solver.run<Reading>((api) => api.readText(text, name));
}
