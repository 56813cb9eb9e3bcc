import { floodFill, gridFromRows, InputError } from '@grid-games/grid-core';
import { expect, it } from 'vitest';
import { generateMaze, toTiles } from './index.js';

it.each([
  [1, 2],
  [2, 1],
  [10, 10],
  [31, 7],
])('makes a perfect %i×%i maze', (width, height) => {
  const tiles = toTiles(generateMaze({ width, height, seed: 'perfect' }));
  const reached = floodFill(
    gridFromRows(tiles),
    { x: 1, y: 1 },
    { passable: (tile) => tile === 0 },
  );
  // A tree over n cells has n - 1 passages.
  expect(reached).toHaveLength(2 * width * height - 1);
  expect(tiles.flat().filter((tile) => tile === 0)).toHaveLength(reached.length);
});

it.each([
  [1, 1],
  [0, 5],
  [5, 2001],
  [2.5, 5],
])('refuses %d×%d', (width, height) => {
  expect(() => generateMaze({ width, height, seed: 1 })).toThrow(InputError);
});
