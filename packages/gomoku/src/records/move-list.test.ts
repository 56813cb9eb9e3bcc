import { describe, expect, it } from 'vitest';
import { formatMoveList, formatPsq, parseRecord } from '../index.js';
import { errorOf, points } from '../testing/positions.js';

describe('move lists', () => {
  it.each([
    'h8i9j10',
    'H8, I9, J10.',
    '1. h8 i9 2. j10',
    '1.h8 2.i9 3.j10',
    '1 h8 i9\n2 j10',
    'h8-i9-j10',
    'Ｈ８，Ｉ９、Ｊ１０',
    '> h8 i9\n> j10',
    'h8 i9 j10\n1-0',
    'h8 i9 j10\n黑胜',
    '15x15\nh8 i9 j10',
    'game12.txt (v1.3)\nh8 i9 j10',
    'https://example.org/a1\nh8 i9 j10\nFrom https://example.org/b2',
    'Club final 2026\n\nh8 i9\n# then a1?\nj10',
  ])('reads %j', (text) => {
    expect(formatMoveList(parseRecord(text))).toBe('h8 i9 j10');
  });

  it('takes the size from the options', () => {
    expect(parseRecord('t20', { size: 20 }).moves).toEqual(points('t20', 20));
  });

  it.each(['Size: 20\nRule: Renju', '# rules = RIF\n# Final (20 × 20)'])(
    'believes the title %j',
    (title) => {
      expect(parseRecord(`${title}\nh8`, { size: 15, rule: 'standard' })).toMatchObject({
        size: 20,
        rule: 'renju',
        moves: points('h8', 20),
      });
    },
  );

  it.each([
    ['30x30\nh8', 'unsupported-size', { line: 1 }],
    ['h8 i9\njj', 'unexpected-text', { line: 2 }],
    ['h8\nthen\ni9', 'unexpected-text', { line: 2 }],
    ['h8 i9 p1', 'off-board', { move: 3, value: 'p1' }],
    ['h8\ni9\nh8', 'occupied', { move: 3, line: 3 }],
    ['h8 oops i9\nj10', 'unexpected-text', { line: 1, value: 'oops' }],
    ['hh8\ni9', 'unexpected-text', { line: 1 }],
    ['h8 i 9', 'unexpected-text', { value: 'i' }],
    ['h8 i1 0', 'unexpected-text', { value: '0' }],
    [' \n', 'empty-record', {}],
  ])('refuses %j', (text, code, details) => {
    expect(errorOf(() => parseRecord(text))).toMatchObject({ name: 'FormatError', code, details });
  });
});

it.each([formatMoveList, formatPsq])(
  'does not lose set-up stones in a form without them',
  (format) => {
    expect(errorOf(() => format(parseRecord('(;AB[aa];W[bb])'))).code).toBe('not-writable');
  },
);
