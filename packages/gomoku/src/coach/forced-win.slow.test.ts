import { createRandom } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import {
  checkEveryDefence,
  checkLine,
  suggestionsOf,
  winsByFours,
} from '../testing/win-checker.js';
import { play, rules } from '../index.js';
import { allPoints, scattered } from '../testing/positions.js';
import { rowsOf, slowFoul, slowWins } from '../testing/slow-rules.js';
import { coach } from './testing/coach.js';

const suggest = suggestionsOf(coach.findForcedWin);

/** Tries every four, by the rule book. */
function slowWinByFours(game, movesLeft) {
  const open = (at) => game.cells[at.y * game.size + at.x] === 0;
  const fives = (state, colour) => {
    const rows = rowsOf(state);
    return allPoints(game.size).filter(
      (at) => rows[at.y][at.x] === 'empty' && slowWins(rows, at, game.rule, colour),
    );
  };
  const isFoul = (state, at) =>
    game.rule === 'renju' && state.toMove === 'black' && slowFoul(rowsOf(state), at) !== undefined;
  if (fives(game, game.toMove).length > 0) return true;
  return (
    movesLeft > 1 &&
    allPoints(game.size).some((at) => {
      if (!open(at) || isFoul(game, at)) return false;
      const next = play(game, at);
      const blocks = fives(next, game.toMove);
      if (blocks.length === 0 || fives(next, next.toMove).length > 0) return false;
      if (blocks.length > 1 || isFoul(next, blocks[0])) return true;
      return slowWinByFours(play(next, blocks[0]), movesLeft - 1);
    })
  );
}

describe('findForcedWin', () => {
  it.each(rules)('finds a win by fours just when the rule book does, in %s', (rule) => {
    const random = createRandom(`fours ${rule}`);
    const outcomes = Array.from({ length: 16 }, (_, index) => {
      const toMove = index % 2 === 0 ? 'black' : 'white';
      const game = scattered(random, { size: 7, rule, black: 0.2, white: 0.2, toMove });
      const line = coach.findForcedWin(game, { by: 'fours', maxMoves: 3 });
      expect(line !== undefined).toBe(slowWinByFours(game, 3));
      if (line) checkLine(game, line);
      return line !== undefined;
    });
    expect(new Set(outcomes).size).toBe(2);
  });

  it.each(rules)('claims only wins by threats that no defence stops, in %s', (rule) => {
    const random = createRandom(`threats ${rule}`);
    let wins = 0;
    while (wins < 2) {
      const toMove = wins % 2 === 0 ? 'black' : 'white';
      const game = scattered(random, { size: 9, rule, black: 0.12, white: 0.12, toMove });
      const line = suggest(game, 4);
      if (line === undefined || winsByFours(game, line)) continue;
      wins++;
      checkLine(game, line);
      expect(checkEveryDefence(game, line[0], 4, suggest)).toBeGreaterThan(40);
    }
  });
});
