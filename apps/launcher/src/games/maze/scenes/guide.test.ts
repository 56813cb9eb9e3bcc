import { createGame, parseMaze, play, solveMaze } from '@grid-games/maze';
import { expect, it } from 'vitest';
import { signal } from '../../../kit/index.js';
import { stepsOf } from '../model/walk.js';
import { SquareGuide } from './guide.js';

const maze = parseMaze(`
  #############
  #..S.......G#
  #############`);
const gameAfter = (walk) => play(createGame({ maze }), stepsOf(walk));
const columns = (way) => way?.map(({ x }) => x);
const answered = () => new Promise((done) => setTimeout(done));

function guided(what) {
  const { signal: lifetime } = new AbortController();
  const worker = { lifetime, call: (call) => call({ solveMaze }) };
  const game = signal(gameAfter(''));
  const guide = new SquareGuide(() => game.value, 1, worker, lifetime);
  guide.show(what);
  const wayAfter = (walk) => {
    game.value = gameAfter(walk);
    return guide.way;
  };
  return { guide, wayAfter };
}

it('shows the next six steps, until they have been walked', async () => {
  const { guide, wayAfter } = guided('hint');
  await answered();
  expect(columns(guide.way)).toEqual([9, 8, 7, 6, 5, 4, 3]);
  expect(columns(wayAfter('rrrrr'))).toEqual([9, 8]);
  expect(wayAfter('rrrrrr')).toBeUndefined();
  expect(guide.shows).toBe('nothing');
});

it('ends a hint that the player leaves', async () => {
  const { wayAfter } = guided('hint');
  await answered();
  expect(wayAfter('l')).toBeUndefined();
});

it('starts the route where the player stands, also after an undo', async () => {
  const { guide, wayAfter } = guided('route');
  for (const walk of ['', 'rr', 'rrlll', 'r']) {
    wayAfter(walk);
    await answered();
    const { at } = gameAfter(walk);
    expect([guide.way.at(-1), guide.way.length]).toEqual([at, 12 - at.x]);
  }
});

it('brings a late answer up to where the player has got to', async () => {
  const { guide, wayAfter } = guided('route');
  expect(wayAfter('rrrrrr')).toBeUndefined();
  await answered();
  expect(columns(guide.way)).toEqual([11, 10, 9]);
});
