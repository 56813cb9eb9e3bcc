/** Reads a dropped file or a pasted text, whichever kind it is. */
import { GridGamesError, normaliseText } from '@grid-games/grid-core';
import {
  deduce,
  levels,
  parseMbf,
  parsePosition,
  parseRawvf,
  type Board,
  type Position,
} from '@grid-games/minesweeper';
import { decodeText } from '../../../kit/worker.js';
import { checkShowable, MAX_SIDE } from '../model/playable-size.js';
import { reviewReplay, type Review } from './review.js';

const RAWVF_HEADER = /^[ \t]*(rawvf_version|width|events)[ \t]*:/im;
/** Sites pass MBF boards round as bytes in hexadecimal, with spaces between them. */
const HEX_BYTES = /^[\da-f]{2}( [\da-f]{2}){3}[\da-f\s]*$/i;
const MBF_HEADER_BYTES = 4;
/** About that of Expert. */
const USUAL_DENSITY = 0.2;

export type Reading =
  | { readonly board: Board }
  | { readonly review: Review }
  | { readonly position: Position; readonly minesAssumed: boolean };

const hasCode = (error: unknown, code: string): error is GridGamesError =>
  error instanceof GridGamesError && error.code === code;

/** Gives loose rows the mines of their level, or else a usual number that their digits allow. */
function withLikelyMines(rows: Position): Position {
  const level = Object.values(levels).find(
    ({ width, height }) => width === rows.width && height === rows.height,
  );
  const mines = level?.mines ?? Math.round(rows.cells.length * USUAL_DENSITY);
  try {
    deduce({ ...rows, mines });
  } catch (error) {
    // The analysis board itself points at any other fault.
    if (hasCode(error, 'impossible-mine-count')) {
      const { min = mines, max = mines } = error.details;
      return { ...rows, mines: mines > max ? max : min };
    }
  }
  return { ...rows, mines };
}

function readPosition(text: string): Reading {
  try {
    const position = parsePosition(text);
    checkShowable(position);
    return { position, minesAssumed: false };
  } catch (error) {
    if (!hasCode(error, 'missing-mine-count')) throw error;
    const rows = parsePosition(text, { mines: 0 });
    checkShowable(rows);
    return { position: withLikelyMines(rows), minesAssumed: true };
  }
}

function hasLengthOfMbf(bytes: Uint8Array): boolean {
  const [, , high = 0, low = 0] = bytes;
  const mines = high * 256 + low;
  // Two letters of a text, read as a count, come to more mines than a board here can hold.
  return mines < MAX_SIDE ** 2 && bytes.length === MBF_HEADER_BYTES + 2 * mines;
}

export function read(content: Uint8Array | string, fileName: string): Reading {
  const text = typeof content === 'string' ? content : decodeText(content);
  if (HEX_BYTES.test(text.trim())) {
    const pairs = text.match(/[\da-f]{2}/gi) ?? [];
    return { board: parseMbf(Uint8Array.from(pairs, (pair) => parseInt(pair, 16))) };
  }
  if (typeof content !== 'string' && (/\.mbf$/i.test(fileName) || hasLengthOfMbf(content)))
    return { board: parseMbf(content) };
  if (!/\.rawvf$/i.test(fileName) && !RAWVF_HEADER.test(normaliseText(text)))
    return readPosition(text);
  const replay = parseRawvf(text);
  checkShowable(replay.board);
  return { review: reviewReplay(replay) };
}
