import { createRandom } from '@grid-games/grid-core';
import { expect, it } from 'vitest';
import {
  createGame,
  dragTowards,
  generateMaze,
  glide,
  play,
  runToJunction,
  straightWayTo,
} from './index.js';
import { gameOn, spelled } from './testing/walking.js';

it('runs round bends to the next junction', () => {
  const game = gameOn(`
    S.###
    #.#.#
    #...G`);
  expect(runToJunction(game, 'right')).toEqual(spelled('rddrr'));
  expect(runToJunction(game, 'down')).toEqual([]);
});

it('stops a run at a key, and after one lap of a ring', () => {
  expect(runToJunction(gameOn('S.K.G'), 'right')).toEqual(spelled('rr'));
  expect(runToJunction(gameOn('S.#G\n..##'), 'right')).toEqual(spelled('rdlu'));
});

it('stops a run at a goal, even one that is still locked', () => {
  expect(runToJunction(gameOn('S.G.K'), 'right')).toEqual(spelled('rr'));
});

it('goes straight to a place in sight, and not between two walls that touch', () => {
  const game = gameOn(`
    S...
    ..#.
    .#.G`);
  expect(straightWayTo(game, { x: 3, y: 0 })).toEqual(spelled('rrr'));
  expect(straightWayTo(game, { x: 2, y: 2 })).toBeUndefined();
  expect(straightWayTo(game, { x: 3, y: 2 })).toBeUndefined();
});

const SLOPE = `
  S..###
  ....##
  .....#
  G....#`;

it('glides until a wall or the limit stops it', () => {
  expect(glide(gameOn(SLOPE), 'right')).toEqual(spelled('rr'));
  expect(glide(gameOn(SLOPE), 'right', { maxSteps: 1 })).toEqual(spelled('r'));
  expect(glide(gameOn(SLOPE), { x: 0.5, y: 0.5 })).toEqual(spelled('rdrdrd'));
  expect(glide(gameOn(SLOPE), { x: 0, y: 0 })).toEqual([]);
});

it('slides along a slanting wall', () => {
  expect(glide(gameOn(SLOPE), 'right', { slide: 1 })).toEqual(spelled('rrdrdr'));
});

it('slides no farther aside than it may', () => {
  const game = gameOn(`
    S#.
    .#.
    ..G`);
  expect(glide(game, 'right', { slide: 1 })).toEqual([]);
  expect(glide(game, 'right', { slide: 2 })).toEqual(spelled('ddrr'));
});

it('follows a finger round a bend, but never backs away from it', () => {
  const game = gameOn(`
    S..#.
    ##.#.
    ##...
    ####G`);
  expect(dragTowards(game, { x: 3.2, y: 2.1 })).toEqual(spelled('rrddr'));
  expect(dragTowards(game, { x: 4, y: 0 })).toEqual(spelled('rr'));
  expect(dragTowards(game, { x: -50, y: 0 })).toEqual([]);
});

it('never offers a step through a wall', () => {
  const random = createRandom('wishes');
  const maze = generateMaze({ width: 12, height: 12, seed: 1, braid: 1 });
  // A key that cannot be reached keeps the game from ending.
  let game = { ...createGame({ maze }), keysLeft: [{ x: -1, y: -1 }] };
  for (let round = 0; round < 300; round++) {
    const point = { x: random.below(12), y: random.below(12) };
    const steps = [
      dragTowards(game, point),
      straightWayTo(game, point) ?? [],
      glide(game, { x: point.x - 6, y: point.y - 6 }, { slide: 2 }),
    ][round % 3];
    const next = play(game, steps);
    expect(next.steps).toBe(game.steps + steps.length);
    game = next;
  }
  expect(game.steps).toBeGreaterThan(300);
});
