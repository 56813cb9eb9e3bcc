import { expect, it } from 'vitest';
import { createRandom, distanceMap, InputError, toRows } from '../index.js';
import {
  drawn,
  nearlyEqual,
  randomGrid,
  randomPoints,
  RULES,
  slowDistances,
} from '../testing/reference.js';

const { grid, goals, passable } = drawn(`
  G . . G
  . # # #
  . . # .`);

it('counts from the nearest source, and gives Infinity where none reaches', () => {
  expect(toRows(distanceMap(grid, goals, { passable }))).toEqual([
    [0, 1, 1, 0],
    [1, Infinity, Infinity, Infinity],
    [2, 3, Infinity, Infinity],
  ]);
});

it.each([false, true])('reaches nothing from a wall, or from no source', (diagonal) => {
  for (const from of [{ x: 1, y: 1 }, []]) {
    expect(new Set(distanceMap(grid, from, { passable, diagonal }).cells)).toEqual(
      new Set([Infinity]),
    );
  }
});

it.each(RULES)('agrees with a slow search on %s', (name, options) => {
  const random = createRandom(name);
  for (let round = 0; round < 25; round++) {
    const board = randomGrid(random);
    const sources = randomPoints(random, board);
    const found = distanceMap(board, sources, options).cells;
    const known = slowDistances(board, sources, options).cells;
    expect(known.findIndex((cost, index) => !nearlyEqual(cost, found[index]))).toBe(-1);
  }
});

it('refuses a source off the board', () => {
  expect(() => distanceMap(grid, [{ x: 4, y: 0 }], { passable })).toThrow(InputError);
});
