import { expect, it } from 'vitest';
import { gridFromCells, gridFromRows, InputError } from './index.js';

it('reads cells by column and row', () => {
  const grid = gridFromRows(['abc', 'def']);
  expect([grid.width, grid.height, grid.get({ x: 2, y: 1 })]).toEqual([3, 2, 'f']);
});

it('is not changed by later changes to its rows', () => {
  const rows = [[1]];
  const grid = gridFromRows(rows);
  rows[0][0] = 2;
  expect(grid.get({ x: 0, y: 0 })).toBe(1);
});

it('comes back from a worker through gridFromCells', () => {
  expect(gridFromCells(structuredClone(gridFromRows(['ab']))).get({ x: 1, y: 0 })).toBe('b');
});

it.each([
  { x: 2, y: 0 },
  { x: -1, y: 0 },
  { x: 0.5, y: 0 },
  { x: 0, y: NaN },
  { x: '0', y: 0 },
  null,
])('refuses the point %j', (point) =>
  expect(() => gridFromRows(['ab', 'cd']).get(point)).toThrow(InputError),
);

it.each([[[]], [[[]]], [['ab', 'c']], [['ab', null]], ['ab']])('refuses the rows %j', (rows) => {
  expect(() => gridFromRows(rows)).toThrow(InputError);
});

it('says which count of cells it expected', () => {
  expect(() => gridFromCells({ width: 2, height: 2, cells: [1] })).toThrow(
    expect.objectContaining({
      code: 'wrong-length',
      details: { field: 'cells', value: 1, limit: 4 },
    }),
  );
});
