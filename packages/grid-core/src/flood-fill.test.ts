import { expect, it } from 'vitest';
import { floodFill, gridFromCells, gridFromRows } from './index.js';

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
