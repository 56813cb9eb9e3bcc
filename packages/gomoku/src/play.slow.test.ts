import { createRandom } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { createGame, play, rules } from './index.js';
import { allPoints } from './testing/positions.js';
import { rowsOf, slowFoul, slowWins } from './testing/slow-rules.js';

describe('play', () => {
  it.each(rules)('ends random %s games when the slow rules do', (rule) => {
    const random = createRandom(rule);
    for (let round = 0; round < 40; round++) {
      let game = createGame({ size: 5 + random.below(7), rule });
      for (const at of random.shuffle(allPoints(game.size))) {
        const { toMove } = game;
        const rows = rowsOf(game);
        const isFoul = rule === 'renju' && toMove === 'black' && slowFoul(rows, at) !== undefined;
        const winner = slowWins(rows, at, rule, toMove) ? toMove : undefined;
        game = play(game, isFoul ? { type: 'foul', at } : at);
        expect(game.winner).toBe(isFoul ? 'white' : winner);
        if (game.winner !== undefined) break;
      }
      expect(game.status).not.toBe('playing');
    }
  });
});
