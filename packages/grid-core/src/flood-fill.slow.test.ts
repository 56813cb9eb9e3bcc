import { expect, it } from 'vitest';
import { floodFill, gridFromCells } from './index.js';

it('fills 2,000×2,000 cells', () => {
  const open = gridFromCells({ width: 2000, height: 2000, cells: new Uint8Array(4_000_000) });
  expect(floodFill(open, { x: 0, y: 0 }, { passable: (cell) => cell === 0 }).length).toBe(
    4_000_000,
  );
});
