/** Finds the rows of a maze in a text, among titles, notes and the brackets of an array. */
import { checkLimit } from '@grid-games/grid-core';
import { MAX_SIDE } from '../maze.js';
import { cutShort, secondMaze, type TextLine } from './errors.js';

/** Two lines to a row of cells, and as many blank ones between. */
export const MAX_LINES = 4 * MAX_SIDE;
/** Room for the widest row, even with each tile written as a long decimal. */
const MAX_LINE_LENGTH = 32 * MAX_SIDE;

/** A rule under a title, a comment, a date, a time, or a size such as `20x20`. */
const HEADING =
  /^(?:={3}|\/\/|(?:[-~]{2,}|\d{4}-\d\d-\d\d|\d\d?(?::\d\d)+|(?=.*[2-9])\d+ ?x ?\d+)$)/;

/**
 * Whether a line is a title or a note. It must hold a word or be mostly no maze, so that a row with
 * one slip in it is reported and not dropped.
 */
function isProse({ text }: TextLine): boolean {
  if (HEADING.test(text.trimStart())) return true;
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

function withoutIndent(rows: readonly TextLine[]): TextLine[] {
  const [first = 0, ...others] = rows.map(({ text }) => text.search(/\S/));
  const indent = Math.min(...others);
  // A text that was trimmed as a whole has lost the indent of its first line, and of no other.
  const width = Math.max(...rows.slice(1).map(({ text }) => text.length)) - indent;
  const isTrimmed = first < indent && rows[0]!.text.length - first === width;
  const cut = (index: number): number =>
    isTrimmed && index > 0 ? indent : Math.min(first, indent);
  return rows.map(({ text, line }, index) => ({ text: text.slice(cut(index)), line }));
}

/** The lines of a drawing or a table. */
export function drawnRows(text: string): TextLine[] {
  const all = text.split('\n');
  for (const [index, row] of all.entries()) {
    checkLimit('line', row.length, MAX_LINE_LENGTH, index + 1);
  }
  const lines = all
    .map((row, index) => ({ text: row.trimEnd(), line: index + 1 }))
    // A spreadsheet saves an empty row as its separators.
    .filter((row) => /[^\s,;]/.test(row.text));
  const first = lines.findIndex((row) => !isProse(row));
  if (first < 0) return [];
  const rows = lines.slice(first, lines.findLastIndex((row) => !isProse(row)) + 1);
  if (isSizeLine(rows[0]!, rows.slice(1))) rows.shift();
  return withoutIndent(rows);
}

/** The rows of a JSON array, or of the like in a program: each innermost list, or each string. */
export function arrayRows(text: string): TextLine[] {
  const parts = /\[\s*\[/.test(text) ? /\[[^[\]]*\]|[\]\n]/g : /"[^"\n]*"|'[^'\n]*'|[\]\n]/g;
  const rows: TextLine[] = [];
  let line = 1;
  let isClosed = false;
  for (const [found] of text.matchAll(parts)) {
    checkLimit('line', found.length, MAX_LINE_LENGTH, line);
    if (found === ']') isClosed = rows.length > 0;
    else if (found !== '\n') {
      const row = { text: found.slice(1, -1).replaceAll('\n', ' '), line };
      if (isClosed) throw secondMaze(row);
      checkLimit('height', rows.push(row), MAX_SIDE, line);
    }
    line += found.split('\n').length - 1;
  }
  if (rows.length > 0 && !isClosed) throw cutShort(rows.at(-1)!);
  return rows;
}
