import { createRandom } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { boardOf, emptyCells, pointOf } from '../board.js';
import { rules } from '../index.js';
import { scattered } from '../testing/positions.js';
import { createValueTables, Evaluation } from './evaluation.js';
import { FITTED_WEIGHTS } from './fitted-weights.js';
import { PatternBoard } from './pattern-board.js';
import { BLACK_SIDE, createPatternTables, PATTERNS, WHITE_SIDE } from './patterns.js';
import { MAX_EVAL, SCORE_SCALE } from './scores.js';
import { SITUATIONS } from './tactics.js';
import { combinationShapes, HIDDEN_UNITS, termsOf, WEIGHT_SCALE } from './weights.js';

const values = createValueTables(FITTED_WEIGHTS);

function threatSets(board) {
  const list = new Int32Array(512);
  return [BLACK_SIDE, WHITE_SIDE].flatMap((side) =>
    [1, 2, 3, 4, 5].map((threat) => list.slice(0, board.collect(side, threat, list, 0)).join()),
  );
}

function summary(board, evaluation) {
  const { patterns, hash, emptyCount } = board;
  return [patterns.join(), hash.join(), emptyCount, threatSets(board), evaluation.score(0)];
}

/** The evaluation's formula, straight from the stored weights. */
function slowScore(board, situation) {
  const { hiddenWeights, biases, outputs } = FITTED_WEIGHTS;
  const shapes = combinationShapes();
  const accumulators = biases.slice(situation * HIDDEN_UNITS, (situation + 1) * HIDDEN_UNITS);
  for (const [cell] of board.patterns.entries()) {
    for (const role of board.isEmpty(cell) ? [0, 1] : []) {
      const side = board.mover ^ role;
      const combination = board.tables.combinations[side * PATTERNS + board.patternAt(side, cell)];
      for (const term of termsOf(shapes[combination])) {
        for (const unit of accumulators.keys())
          accumulators[unit] += hiddenWeights[(2 * term + role) * HIDDEN_UNITS + unit];
      }
    }
  }
  const logOdds = accumulators
    .map((accumulator) => accumulator / WEIGHT_SCALE)
    .map((accumulator, unit) => (unit === 0 ? accumulator : Math.max(0, accumulator) ** 2))
    .reduce((total, value, unit) => total + value * outputs[situation * HIDDEN_UNITS + unit], 0);
  return Math.max(-MAX_EVAL, Math.min(MAX_EVAL, (logOdds / WEIGHT_SCALE) * SCORE_SCALE));
}

describe.each(rules)('a %s pattern board', (rule) => {
  const tables = createPatternTables(rule);

  it('is evaluated as the formula says', () => {
    const random = createRandom('formula');
    for (let round = 0; round < 12; round++) {
      const game = scattered(random, { size: 15, rule, black: 0.05, white: 0.05 });
      const board = new PatternBoard(tables, game, round % 2 === 0 ? 'black' : 'white');
      const score = new Evaluation(board, values).score(round % SITUATIONS);
      expect(Math.abs(score - slowScore(board, round % SITUATIONS))).toBeLessThan(1.001);
    }
  });

  it.each([5, 9, 22])('of size %i keeps, stone by stone, what a fresh look finds', (size) => {
    const random = createRandom(size);
    const start = scattered(random, { size, rule, black: 0.2, white: 0.2 });
    const game = { ...start, cells: start.cells.slice() };
    const board = new PatternBoard(tables, game, 'black');
    const evaluation = new Evaluation(board, values);
    const before = [];
    for (const cell of random.shuffle(emptyCells(boardOf(game))).slice(0, 50)) {
      before.push(summary(board, evaluation));
      const { x, y } = pointOf(cell);
      game.cells[y * size + x] = board.mover + 1;
      board.makeMove(cell);
      const fresh = new PatternBoard(tables, game, board.mover === BLACK_SIDE ? 'black' : 'white');
      expect(summary(board, evaluation)).toEqual(summary(fresh, new Evaluation(fresh, values)));
    }
    for (const expected of before.reverse()) {
      board.unmakeMove();
      evaluation.noteUnmake();
      expect(summary(board, evaluation)).toEqual(expected);
    }
  });
});
