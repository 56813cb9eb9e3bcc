import { InputError } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { createGame, play, stoneAt } from './index.js';
import { errorOf, points, position } from './testing/positions.js';

const SETUP = { size: 15, rule: 'renju' };

describe('createGame', () => {
  it('starts empty, with Black to move', () => {
    const game = createGame(SETUP);
    expect(game).toMatchObject({ ...SETUP, toMove: 'black', status: 'playing', moves: [] });
    expect(stoneAt(game, { x: 7, y: 7 })).toBeUndefined();
  });

  it('sets up a position that play could not reach, and keeps its own copy', () => {
    const white = points('a1 b2 c3');
    const game = createGame({ ...SETUP, white, toMove: 'white' });
    white[0].x = 9;
    expect(game.start).toEqual({ black: [], white: points('a1 b2 c3'), toMove: 'white' });
    expect(stoneAt(play(game, { x: 0, y: 0 }), { x: 0, y: 0 })).toBe('white');
  });

  it('gives the move to White when Black has more stones', () => {
    expect(createGame({ ...SETUP, black: points('h8') }).toMove).toBe('white');
  });

  it('is over at once if a five is set up', () => {
    expect(position('renju', 'O O O O O')).toMatchObject({ status: 'won', winner: 'white' });
    expect(position('renju', 'X X X X X')).toMatchObject({ status: 'won', winner: 'black' });
    expect(position('standard', 'X X X X X X').status).toBe('playing');
    expect(errorOf(() => position('renju', 'X X X X X O O O O O')).code).toBe('two-winners');
  });

  it.each([
    [{ size: 4 }, 'out-of-range'],
    [{ size: 23 }, 'out-of-range'],
    [{ size: NaN }, 'out-of-range'],
    [{ size: 9.5 }, 'out-of-range'],
    [{ rule: 'caro' }, 'unknown-choice'],
    [{ toMove: 'red' }, 'unknown-choice'],
    [{ opening: 'swap' }, 'unknown-choice'],
    [{ black: 'h8' }, 'wrong-type'],
    [{ black: null }, 'wrong-type'],
    [{ white: [{ x: 15, y: 0 }] }, 'off-board'],
    [{ black: points('h8'), white: points('h8') }, 'repeated-stone'],
    [{ black: points('h8'), opening: 'swap2' }, 'opening-with-stones'],
  ])('refuses %j', (change, code) => {
    const error = errorOf(() => createGame({ ...SETUP, ...change }));
    expect(error).toBeInstanceOf(InputError);
    expect(error.code).toBe(code);
  });
});

it('gives Black the move in a set-up where White has more stones', () => {
  expect(createGame({ size: 15, rule: 'renju', white: [{ x: 0, y: 0 }] }).toMove).toBe('black');
});

it('is drawn from the start if the set-up fills the board', () => {
  const drawing = `
    X X O O X
    O O X X O
    X X O O X
    O O X X O
    X X O O X`;
  expect(position('freestyle', drawing, 'white', 5).ending).toEqual({ type: 'full-board' });
});
