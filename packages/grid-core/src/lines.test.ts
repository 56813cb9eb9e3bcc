import { describe, expect, it } from 'vitest';
import { createRandom, InputError, line, ray } from './index.js';
import { randomPoint } from './testing/reference.js';

const size = { width: 5, height: 4 };
const spell = (points) => points.map(({ x, y }) => `${x}${y}`).join(' ');

describe('line', () => {
  it('includes both ends', () => {
    expect(spell(line(size, { x: 0, y: 0 }, { x: 3, y: 1 }))).toBe('00 10 21 31');
    expect(spell(line(size, { x: 2, y: 2 }, { x: 2, y: 2 }))).toBe('22');
  });

  it('has no gap, stays within half a cell of the true line, and is the same both ways', () => {
    const random = createRandom('lines');
    const board = { width: 30, height: 30 };
    for (let round = 0; round < 300; round++) {
      const [from, to] = [randomPoint(random, board), randomPoint(random, board)];
      const points = line(board, from, to);
      const gaps = points
        .slice(1)
        .map(({ x, y }, index) =>
          Math.max(Math.abs(x - points[index].x), Math.abs(y - points[index].y)),
        );
      const strays = points.map(({ x, y }) =>
        Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)),
      );
      expect(gaps.filter((gap) => gap !== 1)).toEqual([]);
      expect(Math.max(...strays)).toBeLessThanOrEqual(gaps.length / 2);
      expect(spell(line(board, to, from).reverse())).toBe(spell(points));
    }
  });

  it('refuses an end off the board', () => {
    expect(() => line(size, { x: 0, y: 0 }, { x: 1e9, y: 0 })).toThrow(InputError);
  });
});

describe('ray', () => {
  const from = { x: 1, y: 2 };

  it('runs from beside a point to the edge', () => {
    expect(spell(ray(size, from, 'right'))).toBe('22 32 42');
    expect(spell(ray(size, from, { x: 1, y: -1 }))).toBe('21 30');
    expect(spell(ray(size, from, { x: 2, y: 1 }))).toBe('33');
    expect(ray(size, { x: 0, y: 0 }, 'up')).toEqual([]);
  });

  it.each([{ x: 0, y: 0 }, { x: 0.5, y: 0 }, { x: NaN, y: 1 }, 'north', undefined])(
    'refuses to go %o',
    (way) => {
      expect(() => ray(size, from, way)).toThrow(InputError);
    },
  );

  it('refuses a board without an edge', () => {
    expect(() => ray({ width: Infinity, height: 4 }, from, 'right')).toThrow(InputError);
  });
});
