import {
  checkLimit,
  checkString,
  FormatError,
  normaliseText,
  stripMarkup,
  type CoreErrorCode,
  type ErrorDetails,
} from '@grid-games/grid-core';
import type { MinesweeperErrorCode } from '../errors.js';
import { MAX_EVENTS } from '../replay/replay.js';

/** Room for the most events that a replay holds, with what the board did after each. */
const LIMITS = { maxLength: 64_000_000, maxLines: 3_000_000 };

/** One line of a file that is not blank. */
export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** Trimmed, with full-width characters turned into ASCII. */
  readonly text: string;
  /** The same, as it was written. */
  readonly prose: string;
}

/** Hands out the lines that are not blank, without splitting the whole text first. */
export class Lines {
  /** The number of the last line handed out, which is where a file that ends too soon is cut. */
  last = 1;
  readonly #text: string;
  #offset = 0;
  #passed = 0;

  constructor(text: string) {
    checkString('text', text);
    checkLimit('text', text.length, LIMITS.maxLength);
    checkEventCount(text);
    this.#text = stripMarkup(normaliseText(text, { keepWidth: true, ...LIMITS }));
  }

  take(): Line | undefined {
    while (this.#offset < this.#text.length) {
      const found = this.#text.indexOf('\n', this.#offset);
      const end = found === -1 ? this.#text.length : found;
      const prose = this.#text.slice(this.#offset, end).trim();
      const text = prose && normaliseText(prose).trim();
      this.#offset = end + 1;
      this.#passed++;
      if (text === '') continue;
      this.last = this.#passed;
      return { number: this.last, text, prose };
    }
    return undefined;
  }

  *rest(): Generator<Line> {
    for (let line = this.take(); line; line = this.take()) yield line;
  }
}

/** Reading a million events takes over a second, so those that are plainly events are counted first. */
function checkEventCount(text: string): void {
  if (text.length <= MAX_EVENTS) return;
  const event = /\d (?:[lrm][cr]|mv) [-\d(]/g;
  for (let count = 1; event.test(text); count++) checkLimit('events', count, MAX_EVENTS);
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
