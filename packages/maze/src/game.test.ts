import { InputError } from '@grid-games/grid-core';
import { expect, it } from 'vitest';
import { createGame, parseMaze, play, reviewGlide, reviewWalk, trailOf } from './index.js';
import { gameOn, spelled } from './testing/walking.js';

it('ignores a step into a wall, and any step after the win', () => {
  const game = gameOn('#S.G.#');
  expect(game.status).toBe('ready');
  expect(play(game, 'up')).toBe(game);
  const won = play(game, spelled('rrr'));
  expect(won).toMatchObject({ status: 'won', steps: 2, at: { x: 3, y: 0 } });
  expect(play(won, 'left')).toBe(won);
});

it('stops a row of steps at the first wall', () => {
  expect(gameOn('#S..G#', 'rur')).toMatchObject({ steps: 1, status: 'playing' });
});

it('keeps the exit locked until every key is collected', () => {
  const passed = gameOn('#KSGK#', 'rrl');
  expect(passed).toMatchObject({ status: 'playing', keysLeft: [{ x: 1, y: 0 }] });
  expect(play(passed, spelled('llrr')).status).toBe('won');
});

it('can be cloned after a very long walk', () => {
  const game = gameOn('#S.G#', 'rl'.repeat(30_000));
  expect(trailOf(structuredClone(game))).toHaveLength(60_001);
});

it('refuses what is no move, no game or no maze', () => {
  const maze = parseMaze('#SG#');
  expect(() => play(createGame({ maze }), 'north')).toThrow(InputError);
  expect(() => play(undefined, 'up')).toThrow(InputError);
  expect(() => createGame({ maze: { ...maze, width: 9 } })).toThrow(InputError);
  expect(() => createGame({ maze: { ...maze, start: { x: 0, y: 0 } } })).toThrow(/inside a wall/);
});

it('finds each wrong turn, the unfinished one too', () => {
  const drawing = `
    S...G
    #.#.#`;
  const turns = reviewWalk(gameOn(drawing, 'rdurrd')).wrongTurns;
  expect(turns.map((turn) => turn.map(({ x, y }) => `${x}${y}`).join(' '))).toEqual([
    '10 11 10',
    '30 31',
  ]);
});

it.each(['rrdd', 'ddrr'])('takes an equally short way, %s, for no wrong turn', (walk) => {
  const drawing = `
    S..#
    .#.#
    ...G`;
  expect(reviewWalk(gameOn(drawing, walk)).wrongTurns).toEqual([]);
});

it('marks a walk to the exit while it is still locked', () => {
  const game = gameOn('#K.S..G#', 'rrrlllllrrrrr');
  const turns = reviewWalk(game).wrongTurns.map((turn) => turn.map(({ x }) => x).join(''));
  expect([game.status, turns]).toEqual(['won', ['3456543']]);
});

it('counts only the far part of a detour against a glide', () => {
  const drawing = `
    S...G
    #.#.#
    #.#.#
    ###.#`;
  const { wrongTurns } = reviewGlide(gameOn(drawing, 'rdduurrddduuur'), 1);
  expect(wrongTurns.map((turn) => turn.map(({ x, y }) => `${x}${y}`).join(' '))).toEqual([
    '32 33 32',
  ]);
});
