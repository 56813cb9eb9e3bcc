import { expect, it } from 'vitest';
import { findGuesses } from './guesses.js';

// 0 0 1 * 1
// 0 0 1 1 1
const board = { width: 5, height: 2, mines: [{ x: 3, y: 0 }] };
const moves = [
  { type: 'reveal', at: { x: 0, y: 0 } },
  { type: 'reveal', at: { x: 3, y: 1 } },
];

it('marks each guess as forced or needless', () => {
  expect(findGuesses({ ...board, width: 4 }, moves)).toMatchObject([
    { move: 1, type: 'forced-guess' },
  ]);
  expect(findGuesses(board, moves)).toMatchObject([{ type: 'needless-guess', probability: 0.5 }]);
});

it('finds none among moves that were proven safe', () => {
  expect(findGuesses(board, [moves[0], { type: 'reveal', at: { x: 4, y: 0 } }])).toEqual([]);
});
