import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { createRandom, entries, findRegions, InputError, toRows } from './index.js';
import { drawn, GROUNDS, randomGrid, randomPoint, slowDistances } from './testing/reference.js';

const { grid, passable } = drawn(`
  . . # .
  # # . #
  . # . .`);

it('numbers regions in reading order, and joins them at corners only when diagonal', () => {
  const { labels, sizes } = findRegions(grid, { passable });
  expect(toRows(labels)).toEqual([
    [0, 0, -1, 1],
    [-1, -1, 2, -1],
    [3, -1, 2, 2],
  ]);
  expect(sizes).toEqual([2, 1, 3, 1]);
  expect(findRegions(grid, { passable, diagonal: true }).sizes).toEqual([6, 1]);
});

it.each([false, true])('gives two cells one label exactly when a path joins them', (diagonal) => {
  const random = createRandom('regions');
  for (let round = 0; round < 100; round++) {
    const board = randomGrid(random);
    const from = randomPoint(random, board);
    const { labels } = findRegions(board, { ...GROUNDS.plain, diagonal });
    const known = slowDistances(board, [from], {
      ...GROUNDS.plain,
      diagonal,
      cutCorners: 'always',
    });
    const joined = [...entries(labels)].map(
      ([, label]) => label >= 0 && label === labels.get(from),
    );
    assert.deepEqual(joined, known.cells.map(Number.isFinite));
  }
});

it('refuses what is not a grid', () => {
  expect(() => findRegions(null, { passable })).toThrow(InputError);
});

it('refuses walls between cells, which it would not see', () => {
  expect(() => findRegions(grid, { passable, canLeave: () => false })).toThrow(/distanceMap/);
});
