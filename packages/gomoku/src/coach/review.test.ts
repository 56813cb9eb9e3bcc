import { describe, expect, it } from 'vitest';
import { checkLine } from '../testing/win-checker.js';
import { createGame, play } from '../index.js';
import { names, playAll, points } from '../testing/positions.js';
import { coach } from './testing/coach.js';

const empty = createGame({ size: 15, rule: 'freestyle' });
const NODES = { nodes: 2000 };
/** Enough to see that a stone in a corner throws an opening away. */
const FEW_NODES = { nodes: 300 };

it('shows the win that a move missed, and the move that then lost', () => {
  const before = playAll(empty, 'h8 h9 i8 i9 j8 j9');
  const game = playAll(before, 'a1 k9 g9 l9');
  const { winChances, mistakes } = coach.review(game, NODES);
  expect(winChances).toHaveLength(11);
  expect(winChances.slice(6)).toEqual([1, 0, 0, 0, 0]);
  const last = mistakes.at(-1);
  expect(last).toMatchObject({ index: 6, colour: 'black', better: last.missedWin[0] });
  expect(names([last.played])).toBe('a1');
  checkLine(before, last.missedWin);
});

it('blames neither a slower win nor a defender who is already lost', () => {
  const stones = { black: points('h8 i8 j8 c3 d3 e3'), white: points('b3'), toMove: 'black' };
  const game = playAll(createGame({ size: 15, rule: 'freestyle', ...stones }), 'f3 g3 k8 a15 l8');
  expect(coach.review(game, NODES)).toEqual({ winChances: [1, 1, 1, 1, 1, 1], mistakes: [] });
});

it('reviews a game that ends in a foul, and reports its progress', () => {
  const renju = playAll(createGame({ size: 15, rule: 'renju' }), 'f8 a1 g8 a3 h9 a5 h10 a7');
  const game = play(renju, { type: 'foul', at: { x: 7, y: 7 } });
  const shares = [];
  const { winChances, mistakes } = coach.review(game, {
    ...NODES,
    onProgress: (share) => shares.push(share),
  });
  expect(winChances.at(-1)).toBe(0);
  expect(mistakes.at(-1).index).toBe(8);
  expect(shares).toEqual(winChances.map((_, index) => (index + 1) / 10));
});

it('passes over the stones of a Swap2 opening', () => {
  const offer = playAll(createGame({ size: 15, rule: 'standard', opening: 'swap2' }), 'h8 a1 h9');
  const { winChances, mistakes } = coach.review(offer, FEW_NODES);
  expect(winChances).toHaveLength(4);
  expect(mistakes).toEqual([]);
});

describe('a blunder as the fourth stone of a Swap2 game', () => {
  const offer = playAll(createGame({ size: 15, rule: 'standard', opening: 'swap2' }), 'g3 c6 k7');
  const choose = (game, choice) => play(game, { type: 'choose', choice });

  it.each(['white', 'black'])('is a mistake once %s has been taken', (colour) => {
    const { mistakes } = coach.review(playAll(choose(offer, colour), 'a1'), FEW_NODES);
    expect(mistakes).toMatchObject([{ index: 3, colour: 'white', played: points('a1')[0] }]);
  });

  it('is none where it is one of two more opening stones', () => {
    const five = playAll(choose(offer, 'place-two'), 'a1 o15');
    expect(coach.review(five, FEW_NODES).mistakes).toEqual([]);
    expect(coach.review(choose(five, 'black'), FEW_NODES).mistakes).toEqual([]);
  });
});
