import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { createRandom, floodFill, gridFromRows, neighbours } from './index.js';
import { randomGrid, randomPoint } from './testing/reference.js';

const passable = (cell) => cell === '.';
const grid = gridFromRows(['..#', '##.', '#..']);

it('stops at walls, and crosses a corner only when diagonal', () => {
  expect(floodFill(grid, { x: 0, y: 0 }, { passable })).toHaveLength(2);
  expect(floodFill(grid, { x: 0, y: 0 }, { passable, diagonal: true })).toHaveLength(5);
});

it('fills nothing from inside a wall', () => {
  expect(floodFill(grid, { x: 2, y: 0 }, { passable })).toEqual([]);
});

it.each([false, true])(
  'fills in the order of a plain queue, and asks about a cell once',
  (diagonal) => {
    const random = createRandom('fill');
    for (let round = 0; round < 100; round++) {
      const board = randomGrid(random);
      const from = randomPoint(random, board);
      const known = board.get(from).wall ? [] : [from];
      const seen = new Set([board.get(from)]);
      for (const point of known) {
        for (const next of neighbours(board, point, { diagonal })) {
          const cell = board.get(next);
          if (!cell.wall && !seen.has(cell)) known.push(next);
          seen.add(cell);
        }
      }
      const asked = [];
      const isFree = (cell, at) => asked.push(board.get(at)) > 0 && !cell.wall;
      assert.deepEqual(floodFill(board, from, { passable: isFree, diagonal }), known);
      expect(new Set(asked).size).toBe(asked.length);
    }
  },
);
