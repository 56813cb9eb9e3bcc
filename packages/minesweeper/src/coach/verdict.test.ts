import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { cellAt, deduce, judgeMove, parsePosition } from '../index.js';
import {
  around,
  coveredOf,
  layoutsOf,
  numbersOf,
  shareWithMine,
  smallPositions,
} from '../testing/brute-force.js';

it('judges reveals and chords as brute force does', () => {
  const seen = new Set();
  for (const position of smallPositions('verdicts', 150, 11)) {
    if (numbersOf(position).length === 0) continue;
    const layouts = layoutsOf(position);
    const shareOf = (...points) => shareWithMine(position, layouts, points);
    const { safe } = deduce(position);
    const moves = [
      ...coveredOf(position).map((at) => ({ type: 'reveal', at })),
      ...numbersOf(position).map((at) => ({ type: 'chord', at })),
    ];
    for (const move of moves) {
      const reach = move.type === 'chord' ? around(position, move.at) : [move.at];
      const flags = reach.filter((at) => cellAt(position, at) === 'flag').length;
      const cells = reach.filter((at) => cellAt(position, at) === 'covered');
      const verdict = judgeMove(position, move);
      if (cells.length === 0 || (move.type === 'chord' && flags !== cellAt(position, move.at))) {
        assert.equal(verdict, undefined);
        continue;
      }
      seen.add(`${verdict.type} ${Math.min(cells.length, 2)}`);
      assert.deepEqual(verdict.cells, cells);
      expect(verdict.probability).toBeCloseTo(shareOf(...cells), 10);
      if (shareOf(...cells) === 0) assert.equal(verdict.type, 'safe');
      else if (cells.some((at) => shareOf(at) === 1)) {
        assert.deepEqual([verdict.type, shareOf(verdict.proof.at)], ['provable-mine', 1]);
        expect(cells).toContainEqual(verdict.proof.at);
      } else if (safe.length > 0) expect(safe).toContainEqual(verdict.missed.at);
      else {
        const least = Math.min(...coveredOf(position).map((at) => shareOf(at)));
        expect(verdict.safest.probability).toBeCloseTo(least, 10);
      }
    }
  }
  assert.equal(seen.size, 8);
});

it('does not call the first click a guess, nor judge a flag', () => {
  const position = parsePosition('2x2x1\nHH\nHF');
  const at = { x: 0, y: 0 };
  expect(judgeMove(position, { type: 'reveal', at }).type).toBe('first-move');
  expect(judgeMove(position, { type: 'flag', at })).toBeUndefined();
  expect(() => judgeMove(position, { type: 'dig', at })).toThrow(/type must be/);
});
