import { expect, it } from 'vitest';
import { createRandom, InputError } from './index.js';

it('gives the same sequence in every release', () => {
  const random = createRandom('demo');
  const draws = [
    random.fraction(),
    random.below(1000),
    random.below(2 ** 31),
    random.shuffle('abcdef').join(''),
  ];
  expect(draws.join(' ')).toMatchInlineSnapshot(`"0.35319125815294683 450 562773482 cdebaf"`);
});

it('takes a number as its decimal text', () => {
  expect(createRandom(42).fraction()).toBe(createRandom('42').fraction());
});

it('spreads the first draws of neighbouring seeds evenly', () => {
  const counts = new Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) counts[createRandom(seed).below(10)]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquare).toBeLessThan(27.9); // p = 0.001 at nine degrees of freedom
});

it('favours no part of a bound that does not divide its range', () => {
  const random = createRandom('thirds');
  const draws = Array.from({ length: 3000 }, () => random.below(3 * 2 ** 30));
  // A plain remainder would put half of the draws in the first third.
  expect(draws.filter((draw) => draw < 2 ** 30).length / draws.length).toBeCloseTo(1 / 3, 1);
});

it('shuffles into every order', () => {
  const random = createRandom('orders');
  expect(new Set(Array.from({ length: 500 }, () => random.shuffle('abcd').join(''))).size).toBe(24);
});

it.each([undefined, null, NaN, {}])('refuses the seed %s', (seed) => {
  expect(() => createRandom(seed)).toThrow(InputError);
});

it.each([0, -1, 1.5, NaN, 2 ** 32])('refuses the bound %s', (bound) => {
  expect(() => createRandom(1).below(bound)).toThrow(InputError);
});
