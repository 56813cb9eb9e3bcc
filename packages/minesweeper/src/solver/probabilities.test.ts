import assert from 'node:assert/strict';
import { createRandom, gridFromCells } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import {
  bestMove,
  deduce,
  generateBoard,
  mineProbabilities,
  parsePosition,
  withCell,
} from '../index.js';
import {
  coveredOf,
  layoutsOf,
  numbersOf,
  pointsOf,
  shareWithMine,
  showing,
  smallPositions,
} from '../testing/brute-force.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);

it('agrees with brute force, and is 0 or 1 just where every layout agrees', () => {
  for (const position of smallPositions('probabilities', 500)) {
    const layouts = layoutsOf(position);
    const probabilities = mineProbabilities(position);
    const shareAt = (at) => shareWithMine(position, layouts, [at]);
    const errors = pointsOf(position).map((at) => Math.abs(probabilities.get(at) - shareAt(at)));
    expect(Math.max(...errors)).toBeLessThan(1e-12);
    const covered = coveredOf(position);
    const certain = {
      safe: covered.filter((at) => shareAt(at) === 0),
      mines: covered.filter((at) => shareAt(at) === 1),
    };
    assert.deepEqual(deduce(position), { ...certain, exact: true });
    assert.deepEqual(
      covered.filter((at) => probabilities.get(at) === 0),
      certain.safe,
    );
    assert.deepEqual(
      covered.filter((at) => probabilities.get(at) === 1),
      certain.mines,
    );
  }
});

it('finds cells that follow only from the mine count', () => {
  expect(deduce(parsePosition('4x1x1\nH1HH')).safe).toEqual([{ x: 3, y: 0 }]);
  expect(deduce(parsePosition('4x1x2\nH1HH')).mines).toEqual([{ x: 3, y: 0 }]);
});

it('crosses from a worker', () => {
  const copy = structuredClone(mineProbabilities(parsePosition('3x1x1\nH1H')));
  expect([copy.exact, gridFromCells(copy).get({ x: 0, y: 0 })]).toEqual([true, 0.5]);
});

describe('past the budget', () => {
  it('says so, and still calls nothing certain that is not', () => {
    let inexact = 0;
    smallPositions('budget', 300).forEach((position, index) => {
      const options = { budget: index % 40 };
      const [full, rough] = [mineProbabilities(position), mineProbabilities(position, options)];
      if (!rough.exact) inexact++;
      expect(deduce(position, options).exact).toBe(rough.exact);
      rough.cells.forEach((chance, cell) => {
        if (rough.exact || chance === 0 || chance === 1) assert.equal(chance, full.cells[cell]);
        else assert.ok(chance > 0 && chance < 1, `${chance}`);
      });
    });
    expect(inexact).toBeGreaterThan(50);
  });

  it('estimates well, and the same each time', () => {
    const start = { x: 0, y: 0 };
    const board = generateBoard({ width: 11, height: 11, mines: 30, seed: 'rough', start });
    const position = showing(board, ({ x, y }) => x % 2 === 1 && y % 2 === 1);
    const [full, rough] = [mineProbabilities(position), mineProbabilities(position, { budget: 0 })];
    const errors = full.cells.map((chance, cell) => Math.abs(chance - rough.cells[cell]));
    expect(sum(errors) / errors.length).toBeLessThan(0.02);
    expect(mineProbabilities(position, { budget: 0 })).toEqual(rough);
    expect(bestMove(position, { budget: 0 }).at).toBeDefined();
  });
});

describe('an impossible position', () => {
  const errorOf = (position) => {
    try {
      deduce(position);
    } catch (error) {
      return error;
    }
    return undefined;
  };

  it('is refused with numbers that conflict, none of which can be spared', () => {
    const random = createRandom('conflicts');
    const codes = new Set();
    for (const possible of smallPositions('conflicts', 400, 10)) {
      const [at] = random.shuffle(pointsOf(possible));
      const position = withCell(possible, at, random.below(4));
      const error = errorOf(position);
      assert.equal(error === undefined, layoutsOf(position).length > 0);
      if (error === undefined) continue;
      codes.add(error.code);
      const byCount = layoutsOf(position, numbersOf(position), false).length > 0;
      assert.equal(error.code, byCount ? 'impossible-mine-count' : 'conflicting-numbers');
      const { points } = error.details;
      assert.deepEqual(layoutsOf(position, points, byCount), []);
      for (const spared of points) {
        const others = points.filter((point) => point !== spared);
        expect(layoutsOf(position, others, byCount)).not.toEqual([]);
      }
    }
    assert.equal(codes.size, 2);
  });

  it('says how many mines the numbers allow', () => {
    expect(errorOf(parsePosition('5x1x4\nH1HHH')).details).toMatchObject({
      value: 4,
      min: 1,
      max: 3,
    });
  });
});
