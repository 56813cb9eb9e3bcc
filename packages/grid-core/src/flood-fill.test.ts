import { expect, it } from 'vitest';
import {
  createRandom,
  floodFill,
  gridFromCells,
  gridFromRows,
  neighbours,
  samePoint,
} from './index.js';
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

it('fills 2,000×2,000 cells', () => {
  const open = gridFromCells({ width: 2000, height: 2000, cells: new Uint8Array(4_000_000) });
  expect(floodFill(open, { x: 0, y: 0 }, { passable: (cell) => cell === 0 }).length).toBe(
    4_000_000,
  );
});

it.each([false, true])(
  'fills in the order of a plain queue, and asks about a cell once',
  (diagonal) => {
    const random = createRandom('fill');
    for (let round = 0; round < 100; round++) {
      const board = randomGrid(random);
      const from = randomPoint(random, board);
      const known = board.get(from).wall ? [] : [from];
      for (const point of known) {
        const isNew = (next) => !board.get(next).wall && !known.some((old) => samePoint(old, next));
        known.push(...neighbours(board, point, { diagonal }).filter(isNew));
      }
      const asked = [];
      const isFree = (cell, at) => asked.push(board.get(at)) > 0 && !cell.wall;
      expect(floodFill(board, from, { passable: isFree, diagonal })).toEqual(known);
      expect(new Set(asked).size).toBe(asked.length);
    }
  },
);
