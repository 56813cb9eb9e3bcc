import { puzzleGrades } from '@grid-games/gomoku/engine';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Session } from '../../../core/session.js';
import { puzzleAfter, puzzlesOf, tasks } from './puzzles-list.js';
import { dailyPuzzle, markSolved, numberOf } from './puzzles.js';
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

it('numbers the puzzles from 1 with no gap, in the order of the tab', () => {
  const listed = tasks.flatMap((task) => puzzleGrades.flatMap((grade) => puzzlesOf(task, grade)));
  expect(listed.map(({ id }) => numberOf(id))).toEqual(listed.map((_, index) => index + 1));
});

it('has New go on to the next puzzle that is not solved, a grade at a time', async () => {
  markSolved(8);
  const after = async (id) => (await setupForm.following({ puzzle: { id } })).puzzle.id;
  const lastEasy = puzzlesOf('win', 'easy').at(-1).id;
  const ids = [1, 7, 30, lastEasy, 310, 400];
  expect(await Promise.all(ids.map(after))).toEqual([2, 9, 121, 31, 311, 1]);
});

it('keeps to the list in sight, from its start if the puzzle on the board is not in it', () => {
  const list = puzzlesOf('defend', 'expert');
  expect([1, list[0].id, 400].map((id) => puzzleAfter(id, list))).toEqual([
    list[0],
    list[1],
    list[0],
  ]);
});

it('goes round to no solved puzzle while another is left', () => {
  const easy = puzzlesOf('win', 'easy');
  for (const { id } of easy) markSolved(id);
  const [firstMedium] = puzzlesOf('win', 'medium');
  expect([puzzleAfter(400), puzzleAfter(easy.at(-1).id, easy)]).toEqual([firstMedium, firstMedium]);
});

it('keeps a puzzle’s time when a move is taken back, and made again', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const session = new Session(rules, { setup: dailyPuzzle('2027-03-01') });
  const move = { x: 0, y: 0 };
  session.setPresent(true);
  for (const act of [
    () => session.play({ move }),
    () => session.undo(),
    () => session.play({ move }),
  ]) {
    vi.advanceTimersByTime(10_000);
    act();
  }
  expect(session.elapsed).toBe(30_000);
});
