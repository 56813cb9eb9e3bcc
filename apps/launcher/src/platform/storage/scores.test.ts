import { expect, it } from 'vitest';
import { dailyStanding } from '../../shell/daily/standing.js';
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

it('counts days in a row across a new year, and leaves today open', () => {
  const wins = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'].map((daily, id) =>
    score(id, true, 1, { daily }),
  );
  const streakOn = (day) => dailyStanding(wins, new Date(2027, 0, day, 23, 59)).streak;
  expect([1, 2, 3].map(streakOn)).toEqual([3, 3, 0]);
});
