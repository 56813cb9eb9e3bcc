import { describe, expect, it } from 'vitest';
import { levels } from '../engine.js';
import { createGame, play, rules } from '../index.js';
import { marked, names, playAll, position } from '../testing/positions.js';
import { coach } from './testing/coach.js';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const empty = createGame({ size: 15, rule: 'freestyle' });

function playOut(start, levelOf, seed) {
  let game = start;
  while (game.status === 'playing') {
    game = play(game, coach.chooseMove(game, { level: levelOf(game), seed }));
  }
  return game;
}

describe.each(levels)('level %i', (level) => {
  const FOURS = `
    O X X X X * .
    . . . . . . .
    X O O O O + .`;

  it('always makes its five, and otherwise blocks a four', () => {
    const blocked = FOURS.replace('*', 'O');
    for (const seed of seeds(5)) {
      const choose = (drawing) => [
        coach.chooseMove(position('standard', drawing), { level, seed }),
      ];
      expect(choose(FOURS)).toEqual(marked(FOURS, '*'));
      expect(choose(blocked)).toEqual(marked(FOURS, '+'));
    }
  });

  it('varies its answer with the seed, and stays near the stones', () => {
    const game = playAll(empty, 'h8');
    const moves = seeds(8).map((seed) => coach.chooseMove(game, { level, seed, timeMs: 20 }));
    expect(new Set(moves.map((move) => names([move]))).size).toBeGreaterThan(1);
    for (const { x, y } of moves)
      expect(Math.max(Math.abs(x - 7), Math.abs(y - 7))).toBeLessThan(4);
  });
});

it('overlooks an open three less often as the level rises', () => {
  const game = playAll(empty, 'g7 h7 h8 a1 i9');
  const misses = [1, 2, 3].map(
    (level) =>
      seeds(60).filter(
        (seed) => !/^(f6|j10)$/.test(names([coach.chooseMove(game, { level, seed })])),
      ).length,
  );
  expect(misses[0]).toBeGreaterThan(misses[1]);
  expect(misses[1]).toBeGreaterThan(0);
  expect(misses[2]).toBe(0);
});

it.each(rules)('plays whole games within the %s rule, the same for the same seed', (rule) => {
  for (const size of [5, 9]) {
    const games = seeds(2).map(() =>
      playOut(createGame({ size, rule }), ({ toMove }) => (toMove === 'black' ? 1 : 3), 'same'),
    );
    expect(games[0]).toEqual(games[1]);
  }
});

describe('in Swap2', () => {
  const start = createGame({ size: 15, rule: 'standard', opening: 'swap2' });

  it.each([5, 15])('plays both seats through the opening on %i lines', (size) => {
    const game = playOut(createGame({ size, rule: 'renju', opening: 'swap2' }), () => 2, size);
    expect(game.swap2.phase).toBe('done');
  });

  it('takes the colour that is ahead', () => {
    const choose = (game) => coach.chooseMove(game, { level: 4 }).choice;
    expect(choose(playAll(start, 'h8 a1 h9'))).toBe('black');
    const addsTwo = play(playAll(start, 'a1 h8 o1'), { type: 'choose', choice: 'place-two' });
    expect(choose(playAll(addsTwo, 'h9 a15'))).toBe('white');
  });
});
