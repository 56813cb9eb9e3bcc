import { describe, expect, it } from 'vitest';
import { createGame, formatPosition, levels, parsePosition, play, positionOf } from '../index.js';
import { pointsOf, smallPositions } from '../testing/brute-force.js';
import { rowsOf, seen } from '../testing/drawing.js';

const CLEAN = '4x3x2\n01HH\n01FH\n012H\n';

it('reads back what it writes, for a lost game too', () => {
  const lost = pointsOf(levels.beginner).reduce(
    (game, at) => play(game, { type: at.x === 4 ? 'flag' : 'reveal', at }),
    createGame({ ...levels.beginner, seed: 1 }),
  );
  expect(formatPosition(positionOf(lost))).toContain('?');
  for (const position of [positionOf(lost), ...smallPositions('round trip', 50)]) {
    expect(parsePosition(formatPosition(position))).toEqual(position);
  }
});

describe('the same position, as people save it', () => {
  it.each([
    ['Windows', '\uFEFF4x3x2\r\n01HH\r\n01FH\r\n012H'],
    ['lower case and spaces', ' 4 X 3 X 2 \n\n0 1 h h\n0 1 f h \n\n0 1 2 h\n\n'],
    ['full width', '４×３×２\n０１ＨＨ\n０１ＦＨ\n０１２Ｈ'],
    ['a title and a note', 'Game 12\n4x3x2\n01HH\n01FH\n012H\nWhat now?'],
    ['a figure under it', '4x3x2\n01hh\n01Mh\n012m\n0.75'],
    ['a spreadsheet', '4x3x2;;;\n0;1;H;H\n0;1;F;H\n0;1;2;H\n;;;'],
    ['decimals', '0.0,1.0,H,H\n0.0,1.0,F,H\n0.0,1.0,2.0,H'],
    ['exponents', '0E+00,1E+00,H,H\n0E+00,1E+00,F,H\n0E+00,1E+00,2E+00,H'],
    ["a spreadsheet's own first line", 'sep=;\n0;1;H;H\n0;1;F;H\n0;1;2;H'],
    ['a date, and a title as wide as a row', '2024-03-01\nHelp\n01..\n01F.\n012.'],
    ['notes that look like cells', `${CLEAN}---\nHmm\n1-0`],
    ['notes of an export', '# Exported: 2018-05-01\n# By: Ann\n0,1,H,H\n0,1,F,H\n0,1,2,H'],
    ['a date and a time', '01/02/2024\n10:15\n01..\n01F.\n012.'],
    ['a Chinese title as wide as a row', '第一关：\n01..\n01F.\n012.'],
    ['numbered rows', '1  01..\n2  01F.\n3  012.'],
    ['a quotation', CLEAN.replace(/^/gm, '> ')],
    ['a size above a fence', '4x3x2\n```\n01HH\n01FH\n012H\n```\n2024'],
    ['the line ends of a word processor', '01..\u202801F.\u2028012.'],
    ['loose rows', '01..\n01F.\n012.'],
    ['loose rows with question marks', 'Help please\n```\n01??\n01*?\n012?\n```'],
    ['dots for zeros', '.1##\n.1F#\n.12#'],
    ['an array', '[\n"01..",\n"01F.",\n"012."\n]'],
  ])('%s', (_, text) => {
    expect(formatPosition(parsePosition(text, { mines: 2 }))).toBe(CLEAN);
  });
});

it('prefers the header to the option', () => {
  expect(parsePosition(CLEAN, { mines: 5 }).mines).toBe(2);
});

it('reads a dot beside a covered cell as covered, since it cannot be a zero', () => {
  expect(seen(parsePosition('1.\n.#', { mines: 1 }))).toEqual(rowsOf('1 .\n. .'));
});

it.each([
  ['', 'empty-position', {}],
  ['4x3x2', 'empty-position', {}],
  ['0x3x0\n', 'empty-position', { line: 1 }],
  ['01H\n01H', 'missing-mine-count', { max: 6 }],
  ['99999x99999x1\nH', 'too-large', { line: 1, limit: 255 }],
  ['H'.repeat(256), 'too-large', { field: 'width' }],
  ['H'.repeat(2e6), 'too-large', { field: 'text' }],
  ['2x2x5\nHH\nHH', 'too-many-mines', { value: 5, limit: 4 }],
  ['2x2x1\nHH\n9H', 'unknown-cell', { line: 3, value: '9' }],
  ['about 01H\n01H\n01H', 'unknown-cell', { line: 1, value: 'a' }],
  ['NaN,1,H,H\n0,1,F,H', 'unknown-cell', { line: 1, value: 'N' }],
  ['1,,H\n1,,H', 'unknown-cell', { line: 1, value: ' ' }],
  ['QQH\n1HH\nHHH', 'unknown-cell', { line: 1, value: 'Q' }],
  ['3x2x1\nHHH\n\n1H', 'uneven-row', { line: 4, value: 2, limit: 3 }],
  [',1,H\n0,1,H\n0,1,H', 'uneven-row', { line: 1, value: 2, limit: 3 }],
  ['1H\nHH\n\n1H\n1H', 'wrong-row-count', { line: 4, value: 4, limit: 2 }],
  ['H\n'.repeat(20_000), 'too-large', { field: 'lines' }],
  ['2x2x1\nHH\n1H\nHH', 'wrong-row-count', { line: 4, value: 3, limit: 2 }],
])('refuses text %# with a code and its place', (text, code, details) => {
  expect(() => parsePosition(text)).toThrow(
    expect.objectContaining({
      name: 'FormatError',
      code,
      details: expect.objectContaining(details),
    }),
  );
});
