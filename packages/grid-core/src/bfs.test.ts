import { expect, it } from 'vitest';
import { bfs, gridFromRows, InputError } from './index.js';

const passable = (cell) => cell === '.';
const grid = gridFromRows(['...', '##.', '...']);
const from = { x: 0, y: 0 };

it('walks round a wall', () => {
  const path = bfs(grid, from, { x: 0, y: 2 }, { passable });
  expect(path.points.map(({ x, y }) => `${x}${y}`).join(' ')).toBe('00 10 20 21 22 12 02');
  expect(path.cost).toBe(6);
});

it('stops at the nearest of several goals', () => {
  expect(
    bfs(
      grid,
      from,
      [
        { x: 0, y: 2 },
        { x: 2, y: 1 },
      ],
      { passable },
    ).cost,
  ).toBe(3);
});

it('costs nothing to stay', () => {
  expect(bfs(grid, from, from, { passable })).toEqual({ points: [from], cost: 0 });
});

it('finds no path from or into a wall, or through a closed side', () => {
  const canLeave = (_, direction) => direction !== 'down';
  expect(bfs(grid, from, { x: 0, y: 1 }, { passable })).toBeUndefined();
  expect(bfs(grid, { x: 0, y: 1 }, from, { passable })).toBeUndefined();
  expect(bfs(grid, from, { x: 0, y: 2 }, { passable, canLeave })).toBeUndefined();
});

it('refuses an end off the board', () => {
  expect(() => bfs(grid, from, { x: 3, y: 0 }, { passable })).toThrow(InputError);
});
