import { expect, it } from 'vitest';
import { percentOf } from './numbers.js';

it('never rounds a chance to a certainty', () => {
  expect([0, 1e-9, 0.999, 1].map(percentOf)).toEqual([0, 1, 99, 100]);
});
