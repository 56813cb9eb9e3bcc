/** Reads a dropped or pasted text, whichever kind it is. This runs in the worker. */
import { GridGamesError, normaliseText } from '@grid-games/grid-core';
import { deduce, levels, parsePosition, parseRawvf, type Position } from '@grid-games/minesweeper';
import { checkShowable } from './playable-size.js';
import { reviewReplay, type Review } from './replay/review.js';

const RAWVF_HEADER = /^[ \t]*(rawvf_version|width|events)[ \t]*:/im;
/** About that of Expert. */
const USUAL_DENSITY = 0.2;

export type Reading =
  { readonly review: Review } | { readonly position: Position; readonly minesAssumed: boolean };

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

export function readText(text: string, fileName: string): Reading {
  if (!/\.rawvf$/i.test(fileName) && !RAWVF_HEADER.test(normaliseText(text)))
    return readPosition(text);
  const replay = parseRawvf(text);
  checkShowable(replay.board);
  return { review: reviewReplay(replay) };
}
