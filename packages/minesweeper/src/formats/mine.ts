import {
  checkInteger,
  checkObject,
  FormatError,
  neighbours,
  normaliseText,
  pointAt,
  type ErrorDetails,
  type Size,
} from '@grid-games/grid-core';
import { MAX_SIDE } from '../board.js';
import { COVERED, FLAG, MINE } from '../cells.js';
import type { MinesweeperErrorCode } from '../errors.js';
import { checkPosition, type Position } from '../position.js';

/** Room for the largest board with several separators after each cell. */
const MAX_LENGTH = 1_000_000;
/** The sign that is written for each byte. */
const SIGNS = '012345678HFH??F';
const COVERED_SIGNS = 'HhXx#?m■□';
const FLAG_SIGNS = 'FfM*!⚑';
/** People use these both for covered cells and for open cells that show nothing. */
const BLANK_SIGNS = '._-·';
const CELL_SIGNS = `012345678${COVERED_SIGNS}${FLAG_SIGNS}${BLANK_SIGNS}`;
const SEPARATORS = /[\s,;|"'[\]\u200B]/g;
const HEADER = /^[\s"']*(\d+)\s*[x×]\s*(\d+)\s*[x×/]\s*(\d+)[\s,;"']*$/i;

/** How to read a position. */
export interface ParsePositionOptions {
  /** The mine count of rows that have no `WxHxM` line. That line, if there is one, wins. */
  readonly mines?: number;
}

interface Row {
  readonly line: number;
  readonly signs: string;
}

interface Header extends Size {
  readonly line: number;
  readonly mines: number;
}

function refusal(code: MinesweeperErrorCode, message: string, details?: ErrorDetails): FormatError {
  return new FormatError(code, message, details);
}

/** Writes a position in the `.mine` format. */
export function formatPosition(position: Position): string {
  checkPosition(position);
  const { width, height, mines, cells } = position;
  const lines = [`${width}x${height}x${mines}`];
  for (let first = 0; first < cells.length; first += width) {
    lines.push(Array.from(cells.subarray(first, first + width), (byte) => SIGNS[byte]).join(''));
  }
  return `${lines.join('\n')}\n`;
}

/** Reads a `.mine` text, or loose rows of digits. Throws a `FormatError` that names the line. */
export function parsePosition(text: string, options: ParsePositionOptions = {}): Position {
  checkObject('options', options);
  if (typeof text === 'string' && text.length > MAX_LENGTH) {
    const message = `A position takes at most ${MAX_LENGTH} characters, not ${text.length}.`;
    throw refusal('too-large', message, {
      field: 'text',
      value: text.length,
      limit: MAX_LENGTH,
    });
  }
  const lines = normaliseText(text).split('\n');
  const header = findHeader(lines);
  const filled = lines
    .map((line, index) => ({ line: index + 1, signs: signsOf(line) }))
    .filter((row) => row.signs !== '' && row.line > (header?.line ?? 0));
  const rows = withoutProse(filled, header);
  const size = measure(rows, header);
  const cells = readCells(rows, size, header !== undefined);
  if (header !== undefined) return { ...size, mines: header.mines, cells };
  if (options.mines === undefined) {
    const message = `The mine count is missing. Put a line such as ${size.width}x${size.height}x10 above the rows.`;
    throw refusal('missing-mine-count', message, { field: 'mines', min: 0, max: cells.length });
  }
  checkInteger('mines', options.mines, 0, cells.length);
  return { ...size, mines: options.mines, cells };
}

function signsOf(line: string): string {
  // A spreadsheet or an array of floats writes 2 as 2.0, which would otherwise be three cells.
  const fields = line.split(SEPARATORS).filter((field) => field !== '');
  const isTable = fields.length > 1 && fields.every((field) => /^(.|\d\.0+)$/.test(field));
  return fields.map((field) => (isTable ? field[0]! : field)).join('');
}

function findHeader(lines: readonly string[]): Header | undefined {
  const index = lines.findIndex((line) => HEADER.test(line));
  if (index < 0) return undefined;
  const line = index + 1;
  const [width, height, mines] = HEADER.exec(lines[index]!)!.slice(1).map(Number);
  const header = { line, width: width!, height: height!, mines: mines! };
  checkSides(header, line);
  const limit = header.width * header.height;
  if (header.mines > limit) {
    const message = `Line ${line} puts ${header.mines} mines in ${limit} cells.`;
    throw refusal('too-many-mines', message, { line, value: header.mines, limit });
  }
  return header;
}

function checkSides(size: Size, line: number): void {
  for (const field of ['width', 'height'] as const) {
    if (size[field] <= MAX_SIDE) continue;
    const message = `The ${field} is at most ${MAX_SIDE}, not ${size[field]} (line ${line}).`;
    const details = { field, line, value: size[field], limit: MAX_SIDE };
    throw refusal('too-large', message, details);
  }
  if (size.width * size.height < 2) {
    throw refusal('empty-position', 'A position needs at least two cells.', { line });
  }
}

/** Drops a title above the rows and a note below them, but never what may be a mistyped row. */
function withoutProse(rows: readonly Row[], header: Header | undefined): readonly Row[] {
  const countCells = (signs: string): number =>
    Array.from(signs).filter((sign) => CELL_SIGNS.includes(sign)).length;
  const isRow = ({ signs }: Row): boolean => countCells(signs) * 2 > signs.length;
  const width = header?.width ?? rows.find(isRow)?.signs.length ?? 0;
  const holdsRow = ({ signs }: Row): boolean =>
    width > 2 &&
    [signs.slice(0, width), signs.slice(-width)].some((end) => countCells(end) === width);
  const mayBeRow = (row: Row): boolean => isRow(row) || row.signs.length === width || holdsRow(row);
  const isFence = (row: Row): boolean => row.signs.startsWith('```');
  const isKept = (row: Row): boolean => mayBeRow(row) && !isFence(row);
  const kept = rows.slice(Math.max(rows.findIndex(isKept), 0), rows.findLastIndex(isKept) + 1);
  // Some solvers write the chance of winning under the rows.
  const hasFigure = kept.length - 1 === header?.height && /^[01]\.\d+$/.test(kept.at(-1)!.signs);
  return hasFigure ? kept.slice(0, -1) : kept;
}

function measure(rows: readonly Row[], header: Header | undefined): Size {
  const [first] = rows;
  if (first === undefined) throw refusal('empty-position', 'The text holds no rows of cells.');
  const { width, height } = header ?? { width: first.signs.length, height: rows.length };
  for (const { line, signs } of rows) {
    for (const value of signs) {
      if (CELL_SIGNS.includes(value)) continue;
      const message = `Line ${line} has ${JSON.stringify(value)}, which is no cell. Use 0 to 8, H or F.`;
      throw refusal('unknown-cell', message, { line, value });
    }
    if (signs.length !== width) {
      const message = `Line ${line} has ${signs.length} cells, not ${width}. Write an empty cell as 0.`;
      throw refusal('wrong-row-length', message, { line, value: signs.length, limit: width });
    }
  }
  if (rows.length !== height) {
    const { line } = rows[height] ?? rows.at(-1)!;
    const message = `There are ${rows.length} rows, not ${height} (line ${line}).`;
    throw refusal('wrong-row-count', message, { line, value: rows.length, limit: height });
  }
  checkSides({ width, height }, first.line);
  return { width, height };
}

function readCells(rows: readonly Row[], size: Size, hasHeader: boolean): Uint8Array {
  const signs = Array.from(rows.map((row) => row.signs).join(''));
  const blank = blanksAreZeros(signs, size) ? 0 : COVERED;
  return Uint8Array.from(signs, (sign) => {
    if (sign === '?' && hasHeader) return MINE;
    if (COVERED_SIGNS.includes(sign)) return COVERED;
    if (FLAG_SIGNS.includes(sign)) return FLAG;
    return BLANK_SIGNS.includes(sign) ? blank : Number(sign);
  });
}

/** True when covered cells have a sign of their own, zeros have none, and no blank touches a cover. */
function blanksAreZeros(signs: readonly string[], size: Size): boolean {
  const isCover = (sign: string): boolean => (COVERED_SIGNS + FLAG_SIGNS).includes(sign);
  if (signs.includes('0') || !signs.some((sign) => COVERED_SIGNS.includes(sign))) return false;
  return signs.every(
    (sign, index) =>
      !BLANK_SIGNS.includes(sign) ||
      neighbours(size, pointAt(size, index), { diagonal: true }).every(
        ({ x, y }) => !isCover(signs[y * size.width + x]!),
      ),
  );
}
