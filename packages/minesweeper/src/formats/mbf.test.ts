import { FormatError, InputError } from '@grid-games/grid-core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatMbf, parseMbf } from '../index.js';
import { anyBoard, SEEDED, thrownBy } from '../testing/playing.js';

it('holds the size, the count, and x then y for each mine', () => {
  const bytes = Uint8Array.of(3, 2, 0, 2, 2, 1, 1, 0);
  const board = {
    width: 3,
    height: 2,
    mines: [
      { x: 2, y: 1 },
      { x: 1, y: 0 },
    ],
  };
  expect(parseMbf(bytes)).toEqual(board);
  expect(formatMbf(board)).toEqual(bytes);
});

it('round-trips any board', () => {
  const holds = (board) => {
    expect(parseMbf(formatMbf(board))).toEqual(board);
  };
  fc.assert(fc.property(anyBoard(12), holds), SEEDED);
});

it('writes the high byte of the count first', () => {
  const mines = Array.from({ length: 258 }, (_, index) => ({
    x: index % 255,
    y: index >= 255 ? 254 : 0,
  }));
  const bytes = formatMbf({ width: 255, height: 255, mines });
  expect([...bytes.slice(0, 4)]).toEqual([255, 255, 1, 2]);
  expect(parseMbf(bytes).mines).toEqual(mines);
});

it.each([
  ['an empty file', [], 'wrong-length', 0],
  ['no width', [0, 2, 0, 0], 'out-of-range', 0],
  ['no height', [2, 0, 0, 0], 'out-of-range', 1],
  ['no safe cell', [2, 2, 0, 4], 'out-of-range', 2],
  ['a cut file', [2, 2, 0, 2, 0, 0, 1], 'wrong-length', 7],
  ['bytes after the end', [2, 2, 0, 1, 0, 0, 1, 1], 'wrong-length', 6],
  ['a mine too far right', [2, 2, 0, 1, 2, 0], 'off-board', 4],
  ['a mine too far down', [2, 2, 0, 1, 0, 2], 'off-board', 5],
  ['a mine listed twice', [2, 2, 0, 2, 1, 0, 1, 0], 'repeated-mine', 6],
])('names the byte for %s', (_, bytes, code, byte) => {
  const error = thrownBy(() => parseMbf(Uint8Array.from(bytes)));
  expect(error).toBeInstanceOf(FormatError);
  expect(error).toMatchObject({ code, details: { byte } });
  expect(error.message).toContain(`Byte ${byte}:`);
});

it('refuses what is not bytes, or not a board', () => {
  expect(() => parseMbf('text')).toThrow(InputError);
  expect(() => formatMbf({ width: 256, height: 2, mines: [] })).toThrow(InputError);
});
