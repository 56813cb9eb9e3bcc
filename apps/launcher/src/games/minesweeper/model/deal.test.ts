import { createGame, generateBoard, play } from '@grid-games/minesweeper';
import { expect, it } from 'vitest';
import { dealBoard, dealRandomBoard } from './deal.js';

const start = { x: 4, y: 4 };
const firstClick = (board) => play(createGame({ board }), { type: 'reveal', at: start }).status;

it.each(['opening', 'classic'])('deals a board that takes more than one click: %s', (mode) => {
  const boards = Array.from({ length: 60 }, (_, seed) =>
    dealRandomBoard({ width: 9, height: 9, mines: 3, mode, seed: String(seed) }, start),
  );
  expect(boards.map(firstClick)).not.toContain('won');
});

it('passes over a seed only if its first click wins', () => {
  const boardFor = (seed) =>
    generateBoard({ width: 9, height: 9, mines: 3, seed, start, noGuess: true });
  const seeds = Array.from({ length: 40 }, (_, seed) => String(seed));
  const isKept = (seed) =>
    JSON.stringify(dealBoard(seed, boardFor)) === JSON.stringify(boardFor(seed));
  const playable = seeds.filter((seed) => firstClick(boardFor(seed)) !== 'won');
  expect(playable.length).toBeLessThan(seeds.length);
  expect(seeds.filter(isKept)).toEqual(playable);
});
