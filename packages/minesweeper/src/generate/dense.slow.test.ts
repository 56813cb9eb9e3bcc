import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { createGame, deduce, generateBoard, play, positionOf } from '../index.js';

it.each([
  [{ x: 50, y: 50 }, '3387810cca01'],
  [{ x: 0, y: 0 }, '3ee5913bc613'],
])('finds a no-guess 100×100 with 4,000 mines from %o', (start, hash) => {
  const board = generateBoard({
    width: 100,
    height: 100,
    mines: 4000,
    seed: 1,
    start,
    noGuess: true,
  });
  let game = createGame({ board });
  for (let safe = [start]; safe.length > 0; safe = deduce(positionOf(game)).safe) {
    for (const at of safe) game = play(game, { type: 'reveal', at });
  }
  expect([board.mines.length, game.status]).toEqual([4000, 'won']);
  expect(createHash('sha256').update(JSON.stringify(board.mines)).digest('hex').slice(0, 12)).toBe(
    hash,
  );
});
