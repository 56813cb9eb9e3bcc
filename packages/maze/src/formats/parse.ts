import { InputError, normaliseText } from '@grid-games/grid-core';
import { MAX_SIDE, type Maze } from '../maze.js';
import { withLabelsInGaps } from './labels.js';
import { readLines } from './line-text.js';
import { noMaze, type TextLine } from './marks.js';
import { readTiles } from './tile-text.js';

/** Room for the largest generated maze in any form. */
const MAX_CHARACTERS = 64_000_000;
/** Two lines to a row of cells, and as many blank ones between. */
const MAX_LINES = 4 * MAX_SIDE;
/** Room for the widest row, even with each tile written as a long decimal. */
const MAX_LINE_LENGTH = 32 * MAX_SIDE;

function checkAmount(value: number, limit: number, unit: string): void {
  if (value <= limit) return;
  const message = `The text is too long: it may have ${limit} ${unit} at most.`;
  throw new InputError('too-large', message, { field: 'text', value, limit });
}

/**
 * Whether a line is a title or a note. It must hold a word or be mostly no maze, so that a row with one
 * slip in it is reported and not dropped.
 */
function isProse({ text }: TextLine): boolean {
  if (/^(?:```|={3}|\/\/|[-~]{3,}$)/.test(text.trimStart())) return true;
  const fields = text.split(/[,;\t]/);
  const tiles = fields.filter((field) => /^\s*[01]\s*$/.test(field));
  if (tiles.length > 1 && 2 * tiles.length > fields.length) return false;
  const words = text.match(/\p{L}{2,}/gu) ?? [];
  if (words.some((word) => /[^sgekxo]/i.test(word))) return true;
  const drawn = text.replace(/[\s,;|"']/g, '');
  return 2 * drawn.replace(/[-+#█▓■*.·_01xosgek]/gi, '').length > drawn.length;
}

/** Whether a line gives the width and height of the rows below it, as in `21 11`. */
function isSizeLine(first: TextLine, rest: readonly TextLine[]): boolean {
  const size = /^\s*(\d+) ?[ ,x×] ?(\d+)$/.exec(first.text)?.slice(1).map(Number) ?? [];
  return size.some((side) => side > 1) && size.includes(rest.length);
}

/** The rows of a JSON array, or of the like in a program: each innermost list, or each string. */
function arrayRows(text: string): TextLine[] {
  const nested = /\[\s*\[/.test(text);
  const rows: TextLine[] = [];
  let line = 1;
  for (const [found] of text.matchAll(nested ? /\[[^[\]]*\]|\n/g : /"[^"\n]*"|'[^'\n]*'|\n/g)) {
    if (found !== '\n') rows.push({ text: found.slice(1, -1).replaceAll('\n', ' '), line });
    checkAmount(rows.length, MAX_LINES, 'rows');
    checkAmount(found.length, MAX_LINE_LENGTH, 'characters a row');
    line += found.split('\n').length - 1;
  }
  return rows;
}

function drawnRows(text: string): TextLine[] {
  const all = text.split('\n', MAX_LINES + 1);
  checkAmount(all.length, MAX_LINES, 'lines');
  for (const row of all) checkAmount(row.length, MAX_LINE_LENGTH, 'characters a line');
  const lines = all
    .map((row, index) => ({ text: row.trimEnd(), line: index + 1 }))
    // A spreadsheet saves an empty row as its separators.
    .filter((row) => /[^\s,;]/.test(row.text));
  const first = lines.findIndex((row) => !isProse(row));
  const rows = lines.slice(first, lines.findLastIndex((row) => !isProse(row)) + 1);
  if (rows[0] && isSizeLine(rows[0], rows.slice(1))) rows.shift();
  const indent = Math.min(...rows.map((row) => row.text.search(/\S/)));
  return rows.map((row) => ({ ...row, text: row.text.slice(indent) }));
}

/**
 * Reads tiles (`#` with spaces or dots, 0 and 1, a JSON array), a `+--+` drawing or a micromouse
 * file. `S` marks the start, `G` or `E` a goal and `K` a key; gaps in the border serve as well.
 */
export function parseMaze(text: string): Maze {
  if (typeof text === 'string') checkAmount(text.length, MAX_CHARACTERS, 'characters');
  const clean = normaliseText(text);
  const rows = /\[\s*[["']/.test(clean) ? arrayRows(clean) : withLabelsInGaps(drawnRows(clean));
  if (rows.length === 0) throw noMaze();
  return rows.some((row) => /[+o]-|-[+o]/i.test(row.text)) ? readLines(rows) : readTiles(rows);
}
