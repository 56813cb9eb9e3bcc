import { FormatError, type CoreErrorCode, type ErrorDetails } from '@grid-games/grid-core';
import type { MinesweeperErrorCode } from '../errors.js';

/** One line of a file that is not blank. */
export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** Trimmed, with full-width characters turned into ASCII. */
  readonly text: string;
  /** The same, character for character, as it was written. */
  readonly prose: string;
}

/** Enough of a line to know it by, in an error. */
export function excerpt(text: string): string {
  return text.slice(0, 60);
}

/** The error for a line of a RAWVF file. */
export function damagedLine(
  code: MinesweeperErrorCode | CoreErrorCode,
  line: number,
  problem: string,
  details: ErrorDetails,
): FormatError {
  return new FormatError(code, `Line ${line}: ${problem}.`, { ...details, line });
}
