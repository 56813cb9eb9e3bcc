import { expect, it } from 'vitest';
import { choicesFor, dailyPuzzle, markSolved, puzzleAfter } from './puzzles.js';
import { isComputersTurn, rules } from './rules.js';
import { setupForm } from './setup-form.js';

it('gives each of ninety days its own puzzle below expert, with the player to move', () => {
  const setups = Array.from({ length: 90 }, (_, days) =>
    dailyPuzzle(new Date(Date.UTC(2027, 2, 1 + days)).toISOString().slice(0, 10)),
  );
  expect(setups[0].puzzle.id).toBe(17);
  expect(new Set(setups.map(({ puzzle }) => puzzle.id)).size).toBe(90);
  for (const setup of setups) {
    expect(setup.puzzle.grade).not.toBe('expert');
    expect(isComputersTurn(rules.start(setup), setup)).toBe(false);
  }
});

it.each([1, 7, 30])('has New stay with the puzzle that follows number %i', (id) => {
  markSolved(id);
  const next = puzzleAfter(id);
  expect(setupForm.setup(choicesFor(next)).puzzle.id).toBe(id + 1);
});
