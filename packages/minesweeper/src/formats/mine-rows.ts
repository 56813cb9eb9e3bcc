/** Finds the rows of a position in a text, among titles, notes and separators. */
import type { Size } from '@grid-games/grid-core';

export const COVERED_SIGNS = 'HhXx#?m■□';
export const FLAG_SIGNS = 'FfM*!⚑';
/** People use these both for covered cells and for open cells that show nothing. */
export const BLANK_SIGNS = '._-·';
export const CELL_SIGNS = `012345678${COVERED_SIGNS}${FLAG_SIGNS}${BLANK_SIGNS}`;

const SEPARATORS = /[\s,;|"'[\]]+/;
/** A spreadsheet or an array of floats writes 2 as 2.0, which would otherwise be three cells. */
const DECIMAL = /^\d(?:\.0+|(?:\.0+)?e[+-]0+)$/i;
/** A spreadsheet's empty cell between two others, which may stand for a zero or a covered cell. */
const EMPTY_FIELD = /[^\s,;] ?[,;] ?[,;][ ,;]*[^\s,;]/;
/** What stands for such a cell in a row, so that the row is refused and not shortened. */
const EMPTY_SIGN = ' ';
/** What looks like cells and is none: a spreadsheet's note of its separator, a date, or a time. */
const NO_CELLS =
  /^sep=.?$|(?<![^\s,;])(?:\d{4}-[01]\d-[0-3]\d|\d\d?\/\d\d?\/\d+|\d\d?(?::\d\d)+)(?![^\s,;])/g;

/** The `WxHxM` line. */
export interface Header extends Size {
  readonly line: number;
  readonly mines: number;
}

export interface Row {
  readonly line: number;
  /** One for each cell, if the row is sound. */
  readonly signs: string;
}

/** A line that may be a row. */
interface Candidate extends Row {
  /** What stands between its separators. */
  readonly fields: readonly string[];
}

/** The lines below the header, if there is one, less a title above them and a note below. */
export function findRows(lines: readonly string[], header: Header | undefined): readonly Row[] {
  const candidates: Candidate[] = [];
  for (let index = header?.line ?? 0; index < lines.length; index++) {
    const text = lines[index]!.trim().replace(NO_CELLS, '');
    const fields = text.split(SEPARATORS).filter((field) => field !== '');
    if (fields.length === 0) continue;
    const signs = signsOf(fields) + (EMPTY_FIELD.test(text) ? EMPTY_SIGN : '');
    candidates.push({ line: index + 1, signs, fields });
  }
  const rows = withoutRowNumbers(withoutProse(candidates, header));
  return header ? withoutNote(rows, header) : rows;
}

/** The middle one of the rows' lengths, so that a slip in the first row is blamed on that row. */
export function usualWidth(rows: readonly Row[]): number {
  const lengths = rows.map(({ signs }) => signs.length).sort((first, second) => first - second);
  return lengths[lengths.length >> 1] ?? 0;
}

function signsOf(fields: readonly string[]): string {
  const isTable =
    fields.length > 1 && fields.every((field) => field.length === 1 || DECIMAL.test(field));
  return fields.map((field) => (isTable ? field[0]! : field)).join('');
}

function countCells(signs: string): number {
  return Array.from(signs).filter((sign) => CELL_SIGNS.includes(sign)).length;
}

/** Drops what is above and below the rows, but never what may be a mistyped row. */
function withoutProse(lines: readonly Candidate[], header: Header | undefined): Candidate[] {
  const isRow = ({ signs }: Candidate): boolean => countCells(signs) * 2 > signs.length;
  // One long word, such as NaN, does not make a title of a table's row.
  const isTableRow = ({ fields }: Candidate): boolean =>
    fields.filter((field) => field.length === 1 && countCells(field) === 1).length >=
    Math.max(fields.length - 1, 2);
  const width = header?.width ?? usualWidth(lines.filter(isRow));
  const holdsRow = ({ signs }: Candidate): boolean =>
    width > 2 &&
    [signs.slice(0, width), signs.slice(-width)].some((end) => countCells(end) === width);
  const isMistyped = ({ signs }: Candidate): boolean =>
    signs.length === width && !(width > 3 && countCells(signs) < 2 && /\p{L}{3}/u.test(signs));
  const mayBeRow = (line: Candidate): boolean =>
    isRow(line) ||
    isMistyped(line) ||
    holdsRow(line) ||
    (isTableRow(line) && line.fields.length === width);
  return lines.slice(Math.max(lines.findIndex(mayBeRow), 0), lines.findLastIndex(mayBeRow) + 1);
}

/** Rows such as `1 01HH` and `2 01FH` are numbered, and the numbers are no cells. */
function withoutRowNumbers(rows: readonly Candidate[]): readonly Row[] {
  const first = Number(rows[0]?.fields[0]);
  const isNumbered = ({ fields }: Candidate, index: number): boolean =>
    fields.length === 2 &&
    fields[0] === String(first + index) &&
    fields[1]!.length > 2 &&
    !DECIMAL.test(fields[1]!);
  if (first > 1 || rows.length < 2 || !rows.every(isNumbered)) return rows;
  return rows.map(({ line, fields }) => ({ line, signs: fields[1]! }));
}

/** Once a header has all its rows, only another whole row can show that it is wrong. */
function withoutNote(rows: readonly Row[], { width, height }: Size): readonly Row[] {
  // Some solvers write the chance of winning under the rows.
  const isRow = ({ signs }: Row): boolean =>
    signs.length === width && countCells(signs) === width && !/^[01]\.\d+$/.test(signs);
  return rows.slice(height).some(isRow) ? rows : rows.slice(0, height);
}
