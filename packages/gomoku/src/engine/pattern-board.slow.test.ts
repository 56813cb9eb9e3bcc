import { createRandom } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { boardOf, cellOf, emptyCells, pointOf } from '../board.js';
import { forbiddenPoints, rules } from '../index.js';
import { scattered } from '../testing/positions.js';
import { rowsOf, slowWins } from '../testing/slow-rules.js';
import { PatternBoard } from './pattern-board.js';
import { BLACK_SIDE, createPatternTables, MAKES_FIVE, WHITE_SIDE } from './patterns.js';

describe.each(rules)('a %s pattern board', (rule) => {
  const tables = createPatternTables(rule);

  it('sees the fives that the rule book does', () => {
    const random = createRandom(rule);
    for (let round = 0; round < 30; round++) {
      const game = scattered(random, { size: 5 + random.below(18), rule, black: 0.35, white: 0.3 });
      const board = new PatternBoard(tables, game, 'black');
      const [rows, cells] = [rowsOf(game), emptyCells(boardOf(game))];
      for (const [side, colour] of ['black', 'white'].entries()) {
        expect(cells.filter((cell) => board.threatAt(side, cell) === MAKES_FIVE)).toEqual(
          cells.filter((cell) => slowWins(rows, pointOf(cell), rule, colour)),
        );
      }
    }
  });

  it('forbids what the rules forbid, and is unchanged by the asking', () => {
    const random = createRandom(rule);
    for (let round = 0; round < (rule === 'renju' ? 300 : 5); round++) {
      const game = scattered(random, { size: 15, rule, black: 0.3, white: 0.06 });
      const board = new PatternBoard(tables, game, 'white');
      const before = board.patterns.join();
      const cells = emptyCells(boardOf(game));
      expect(cells.filter((cell) => board.isForbidden(BLACK_SIDE, cell))).toEqual(
        forbiddenPoints(game).map(cellOf),
      );
      expect(cells.some((cell) => board.isForbidden(WHITE_SIDE, cell))).toBe(false);
      expect(board.patterns.join()).toBe(before);
    }
  });
});
