import { checkBoolean, checkInteger, checkLimit, checkObject, checkString } from './checks.js';

/** How much {@link normaliseText} may change, and how much it takes. */
export interface NormaliseOptions {
  /** Change only byte-order marks and line ends, for formats that carry prose. */
  readonly keepWidth?: boolean;
  /** A longer text gets a `FormatError` with the code `'too-large'`, before any of it is read. */
  readonly maxLength?: number;
  /** So does a text of more lines, before any copy of it is made. */
  readonly maxLines?: number;
}

/** Most texts hold nothing to change, and one look for that is quicker than each replacement. */
const UNUSUAL = /[^\n\t -~]/;
/** A byte-order mark, also as Windows-1252 shows one; and the end-of-file marks of DOS and C. */
// oxlint-disable-next-line no-control-regex
const FILE_MARKS = /\uFEFF|^ï»¿|[\0\x1A]$/g;
const LINE_ENDS = /\r\n?|[\x85\u2028\u2029]/g;
/** Zero-width spaces and direction marks, which come along with text copied from a page. */
const INVISIBLES = /[\u200B\u200E\u200F\u202A-\u202E\u2060]/g;
/** Special spaces and full-width forms. Unicode's own folding of other characters goes too far. */
const WIDE = /[\u00A0\u2000-\u200A\u202F\u3000\uFF01-\uFF5E]+/g;
/** A replacement holds dozens of bytes for each match until it ends, so it gets a piece at a time. */
const PIECE_LENGTH = 2 ** 16;

/**
 * Undoes what editors and keyboards do to a text: drops byte-order marks and invisible characters,
 * makes every line end `\n`, and turns full-width characters and special spaces into ASCII.
 */
export function normaliseText(text: string, options: NormaliseOptions = {}): string {
  checkString('text', text);
  checkObject('options', options);
  const { keepWidth = false, maxLength = text.length, maxLines } = options;
  checkBoolean('keepWidth', keepWidth);
  checkInteger('maxLength', maxLength, 0, Number.MAX_SAFE_INTEGER);
  checkLimit('text', text.length, maxLength);
  if (maxLines !== undefined) checkLineCount(text, maxLines);
  if (!UNUSUAL.test(text)) return text;
  const lines = text.replace(FILE_MARKS, '').replace(LINE_ENDS, '\n');
  if (keepWidth) return lines;
  const pieces: string[] = [];
  for (let start = 0; start < lines.length; start += PIECE_LENGTH) {
    pieces.push(narrowed(lines.slice(start, start + PIECE_LENGTH)));
  }
  return pieces.join('');
}

function narrowed(text: string): string {
  return text
    .replace(INVISIBLES, '')
    .replaceAll('\u2212', '-')
    .replace(WIDE, (wide) => wide.normalize('NFKC'));
}

function checkLineCount(text: string, maxLines: number): void {
  checkInteger('maxLines', maxLines, 0, Number.MAX_SAFE_INTEGER);
  if (text.length <= maxLines) return;
  const lineEnd = new RegExp(`\n|${LINE_ENDS.source}`, 'g');
  // A last line end starts no line.
  for (let lines = 1; lineEnd.test(text) && lineEnd.lastIndex < text.length;) {
    checkLimit('lines', ++lines, maxLines);
  }
}
