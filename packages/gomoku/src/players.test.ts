import { expect, it } from 'vitest';
import { colourOf, createGame, play, playerToMove } from './index.js';
import { playAll } from './testing/positions.js';

const colours = (game) => [colourOf(game, 'first'), colourOf(game, 'second')];

it('gives Black to the first player of a free opening', () => {
  const game = createGame({ size: 15, rule: 'freestyle' });
  expect([game, playAll(game, 'h8')].map(playerToMove)).toEqual(['first', 'second']);
  expect(colours(game)).toEqual(['black', 'white']);
});

it('follows a Swap2 opening', () => {
  const two = playAll(createGame({ size: 15, rule: 'standard', opening: 'swap2' }), 'h8 i9');
  const three = playAll(two, 'l12');
  const swapped = play(three, { type: 'choose', choice: 'black' });
  expect([two, three, swapped].map(playerToMove)).toEqual(['first', 'second', 'first']);
  expect(colours(swapped)).toEqual(['white', 'black']);
});
