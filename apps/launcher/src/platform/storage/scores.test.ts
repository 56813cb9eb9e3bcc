import { expect, it } from 'vitest';
import { addScores, countScore, scoresOf, standings } from './scores.js';

const score = (id, won, time, more = {}) => ({
  id: String(id),
  at: id,
  category: 'easy',
  won,
  time,
  assisted: false,
  ...more,
});

it('keeps best times, wins and streaks of unassisted games', () => {
  const played = [
    score(1, true, 50),
    score(2, true, 60),
    score(3, false, 5),
    score(4, true, 1, { assisted: true }),
    score(5, true, 40),
  ];
  expect(played.map((each) => countScore('records', each))).toEqual([
    true,
    false,
    false,
    false,
    true,
  ]);
  expect(standings(scoresOf('records')).get('easy')).toMatchObject({
    won: 3,
    streak: 1,
    bestStreak: 2,
    bestTime: 40,
  });
});

it('counts a game once, also when a backup brings it again', () => {
  addScores('merging', [score(2, false, 9)]);
  expect(countScore('merging', score(2, true, 1))).toBe(false);
  addScores('merging', [score(1, true, 7), score(2, false, 9)]);
  expect(scoresOf('merging')).toEqual([score(1, true, 7), score(2, false, 9)]);
});
