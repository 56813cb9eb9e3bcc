import { expect, it } from 'vitest';
import { describeScore, eloOf, estimateScore } from './elo.js';

const repeat = (games, times) => Array.from({ length: times }, () => games).flat();

it('gives 191 Elo for three points in four', () => {
  expect(eloOf(0.75)).toBeCloseTo(190.85, 2);
});

it("gives Wilson's interval for a clean sweep", () => {
  expect(describeScore(repeat([1], 100))).toContain('+100 =0 -0, 100.0% (96.3% to 100.0%)');
});

it('is about ten points each way after a hundred unrelated games', () => {
  const { low, high } = estimateScore(repeat([1, 1, 1, 0, 0, 1, 0, 0], 13));
  expect(low).toBeCloseTo(0.405, 2);
  expect(high).toBeCloseTo(0.595, 2);
});

it('is wider when the two games of an opening go the same way', () => {
  expect(estimateScore(repeat([1, 1, 0, 0], 26)).low).toBeCloseTo(0.368, 2);
});
