import { createGame, parseMaze, play } from '@grid-games/maze';
import { expect, it } from 'vitest';
import { stepsOf } from '../rules.js';
import { runJob } from '../work/jobs.js';
import { Guide } from './guide.js';

const maze = parseMaze(`
  #############
  #..S.......G#
  #############`);
const after = (walk) => play(createGame({ maze }), stepsOf(walk));
const columns = (way) => way?.map(({ x }) => x);
const prompt = { ask: (name, ...args) => ({ value: runJob(name, args) }) };

it('shows the next six steps, until they have been walked', () => {
  const guide = new Guide(prompt, 1);
  guide.show('hint');
  expect(columns(guide.wayFor(after('')))).toEqual([9, 8, 7, 6, 5, 4, 3]);
  expect(columns(guide.wayFor(after('rrrrr')))).toEqual([9, 8]);
  expect(guide.wayFor(after('rrrrrr'))).toBeUndefined();
  expect(guide.shows).toBe('nothing');
});

it('ends a hint that the player leaves', () => {
  const guide = new Guide(prompt, 1);
  guide.show('hint');
  guide.wayFor(after(''));
  expect(guide.wayFor(after('l'))).toBeUndefined();
});

it('starts the route where the player stands, also after an undo', () => {
  const guide = new Guide(prompt, 1);
  guide.show('route');
  for (const walk of ['', 'rr', 'rrlll', 'r']) {
    const way = guide.wayFor(after(walk));
    expect([way.at(-1), way.length]).toEqual([after(walk).at, 12 - after(walk).at.x]);
  }
});

it('brings a late answer up to where the player has got to', () => {
  const answer = {};
  const guide = new Guide({ ask: () => answer }, 1);
  guide.show('route');
  expect(guide.wayFor(after(''))).toBeUndefined();
  answer.value = runJob('route', [maze, maze.start, []]);
  expect(columns(guide.wayFor(after('rrrrrr')))).toEqual([11, 10, 9]);
});
