import { expect, it } from 'vitest';
import {
  bestMove,
  cellAt,
  createGame,
  deduce,
  levels,
  mineProbabilities,
  play,
  positionOf,
} from '../index.js';

it('guesses only when it must, and never a known mine, on any budget', () => {
  let wins = 0;
  for (let seed = 0; seed < 40; seed++) {
    let game = createGame({ ...levels.intermediate, seed });
    while (game.status === 'ready' || game.status === 'playing') {
      const position = positionOf(game);
      const { safe } = deduce(position);
      for (const budget of safe.length === 0 ? [0, 300, 3000] : []) {
        const { at, exact } = bestMove(position, { budget });
        expect(cellAt(position, at)).toBe('covered');
        if (exact) expect(mineProbabilities(position).get(at)).toBeLessThan(1);
      }
      const move = bestMove(position);
      expect(move.reason === 'safe').toBe(safe.length > 0);
      expect(move.probability).toBeLessThan(1);
      game = [move.at, ...safe].reduce((last, at) => play(last, { type: 'reveal', at }), game);
    }
    if (game.status === 'won') wins++;
  }
  expect(wins).toBeGreaterThan(24);
});
