import { expect, it } from 'vitest';
import { formatPoint, parsePoint } from './index.js';
import { allPoints, errorOf } from './testing/positions.js';

it('counts from the bottom left, with i as a column', () => {
  expect(parsePoint('a1', 15)).toEqual({ x: 0, y: 14 });
  expect(parsePoint('i15', 15)).toEqual({ x: 8, y: 0 });
});

it('reads capitals, spaces and full-width characters', () => {
  expect(parsePoint(' Ｈ８ ', 15)).toEqual({ x: 7, y: 7 });
});

it('reads back every name that it writes', () => {
  const all = allPoints(22);
  expect(all.map((point) => parsePoint(formatPoint(point, 22), 22))).toEqual(all);
});

it.each([
  ['p1', 'off-board'],
  ['a0', 'off-board'],
  ['a16', 'off-board'],
  ['8h', 'bad-point'],
  ['', 'bad-point'],
  [8, 'wrong-type'],
])('refuses %j', (text, code) => {
  expect(errorOf(() => parsePoint(text, 15)).code).toBe(code);
});
