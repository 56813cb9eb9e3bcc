import { expect, it } from 'vitest';
import { neighbours } from './index.js';

const size = { width: 3, height: 3 };

it('gives four neighbours in reading order', () => {
  expect(neighbours(size, { x: 1, y: 1 })).toEqual([
    { x: 1, y: 0 },
    { x: 0, y: 1 },
    { x: 2, y: 1 },
    { x: 1, y: 2 },
  ]);
});

it.each([
  [1, 1, 8],
  [0, 0, 3],
  [2, 2, 3],
  [2, 1, 5],
])('keeps the eight neighbours of (%i, %i) on the board', (x, y, count) => {
  expect(neighbours(size, { x, y }, { diagonal: true })).toHaveLength(count);
});
