import { createRandom } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import {
  checkEveryDefence,
  checkLine,
  suggestionsOf,
  winsByFours,
} from '../testing/win-checker.js';
import { createCoach, findForcedWin } from '../engine.js';
import { createGame, play, rules } from '../index.js';
import { allPoints, errorOf, marked, position, scattered } from '../testing/positions.js';
import { rowsOf, slowFoul, slowWins } from '../testing/slow-rules.js';

const coach = createCoach();
const suggest = suggestionsOf(coach.findForcedWin);

const FORK = `
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . * X X . . .
  . . . X . . . . .
  . . . X . . . . .`;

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
  it('wins a double three by threats, and not by fours', () => {
    const game = position('freestyle', FORK);
    const line = findForcedWin(game, { by: 'threats' });
    expect(line).toHaveLength(5);
    checkLine(game, line);
    expect(findForcedWin(game, { by: 'fours' })).toBeUndefined();
    expect(findForcedWin(game, { by: 'threats', maxMoves: 2 })).toBeUndefined();
  });

  it('does not give Black a double three in renju', () => {
    expect(findForcedWin(position('renju', FORK), { by: 'threats', maxMoves: 3 })).toBeUndefined();
  });

  it('wins for White with a four whose block is forbidden', () => {
    const drawing = `
      . . . . . . . . .
      . . . . . . . O .
      . . . . . . O . .
      . . . . . O . . .
      . . . . * . . . .
      . X X . . . . . .
      . . . X . . . . .
      . . . X . . . . .`;
    const blocked = {
      black: [...marked(drawing, 'X'), { x: 8, y: 0 }],
      white: marked(drawing, 'O'),
    };
    const game = createGame({ size: 15, rule: 'renju', ...blocked, toMove: 'white' });
    const line = findForcedWin(game, { by: 'fours' });
    expect([line[0]]).toEqual(marked(drawing, '*'));
    checkLine(game, line);
    expect(findForcedWin({ ...game, rule: 'standard' }, { by: 'fours' })).toBeUndefined();
  });

  it('tells a spent budget from no win', () => {
    const error = errorOf(() =>
      findForcedWin(position('renju', FORK), { by: 'threats', nodes: 5 }),
    );
    expect(error).toMatchObject({ name: 'BudgetError', code: 'work-limit', details: { limit: 5 } });
  });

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

it('has a checker that refuses a threat with a defence, and a win that is too slow', () => {
  const game = position('freestyle', '. . . . .\n. . . . .\n. . X X .');
  expect(() => checkEveryDefence(game, { x: 4, y: 2 }, 3, suggest)).toThrow('No win after');
  const [fork] = marked(FORK, '*');
  expect(() => checkEveryDefence(position('freestyle', FORK), fork, 2, suggest)).toThrow(
    'No win after',
  );
});
