import { createRandom, gridFromCells } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import {
  bestMove,
  createPosition,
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
    expect(deduce(position)).toEqual({ ...certain, exact: true });
    expect(covered.filter((at) => probabilities.get(at) === 0)).toEqual(certain.safe);
    expect(covered.filter((at) => probabilities.get(at) === 1)).toEqual(certain.mines);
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

describe('on large boards', () => {
  /** Blocks in which two 1s share one mine among 4 cells, or have one each among their own 4. */
  function blocks(mines) {
    const position = createPosition({ width: 100, height: 100, mines });
    for (let y = 1; y < 99; y += 3) {
      for (let x = 1; x < 98; x += 4) position.cells.fill(1, y * 100 + x, y * 100 + x + 2);
    }
    return position;
  }
  const BLOCKS = 33 * 25;

  /** The chance that a given block has two mines, in whole numbers of any size. */
  function chanceOfTwo(mines) {
    const choose = (total) => {
      const row = [1n];
      for (let taken = 0; taken < total; taken++) {
        row.push((row[taken] * BigInt(total - taken)) / BigInt(taken + 1));
      }
      return row;
    };
    const interior = choose(100);
    let [all, doubled] = [0n, 0n];
    choose(BLOCKS).forEach((ways, twos) => {
      const inside = 4n ** BigInt(BLOCKS - twos) * 9n ** BigInt(twos);
      const layouts = ways * inside * (interior[mines - BLOCKS - twos] ?? 0n);
      all += layouts;
      doubled += layouts * BigInt(twos);
    });
    return Number((doubled * 10n ** 15n) / all / BigInt(BLOCKS)) / 1e15;
  }

  it.each([BLOCKS + 1, 1000, 1400, 2 * BLOCKS + 99])('is exact with %i mines', (mines) => {
    const probabilities = mineProbabilities(blocks(mines));
    expect(probabilities.exact).toBe(true);
    expect(probabilities.get({ x: 0, y: 0 })).toBeCloseTo(chanceOfTwo(mines) / 3, 11);
    expect(sum(probabilities.cells)).toBeCloseTo(mines, 6);
    expect(deduce(blocks(mines))).toEqual({ safe: [], mines: [], exact: true });
  });

  it('proves what the fewest possible mines leave safe', () => {
    expect(deduce(blocks(BLOCKS)).safe).toHaveLength(BLOCKS * 6 + 100);
  });

  it('is exact along a frontier of a thousand cells', () => {
    const start = { x: 0, y: 0 };
    const board = generateBoard({ width: 255, height: 9, mines: 600, seed: 'long', start });
    const probabilities = mineProbabilities(
      showing(board, ({ x, y }) => y % 3 === 1 && x % 2 === 1),
    );
    expect(probabilities.exact).toBe(true);
    expect(sum(probabilities.cells)).toBeCloseTo(600, 6);
  });

  it('gives the same answer for a tangle and its mirror image', () => {
    const start = { x: 0, y: 0 };
    const board = generateBoard({ width: 13, height: 11, mines: 45, seed: 'tangle', start });
    const mirrored = {
      width: 11,
      height: 13,
      mines: board.mines.map(({ x, y }) => ({ x: y, y: x })),
    };
    const [one, other] = [board, mirrored].map((each) =>
      mineProbabilities(showing(each, ({ x, y }) => x % 2 === 1 && y % 2 === 1)),
    );
    expect([one.exact, other.exact]).toEqual([true, true]);
    for (const { x, y } of pointsOf(board)) {
      expect(one.get({ x, y })).toBeCloseTo(other.get({ x: y, y: x }), 10);
    }
  });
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
        if (rough.exact || chance === 0 || chance === 1) expect(chance).toBe(full.cells[cell]);
        else expect(chance > 0 && chance < 1).toBe(true);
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
      expect(error === undefined).toBe(layoutsOf(position).length > 0);
      if (error === undefined) continue;
      codes.add(error.code);
      const byCount = layoutsOf(position, numbersOf(position), false).length > 0;
      expect(error.code).toBe(byCount ? 'impossible-mine-count' : 'conflicting-numbers');
      const { points } = error.details;
      expect(layoutsOf(position, points, byCount)).toEqual([]);
      for (const spared of points) {
        const others = points.filter((point) => point !== spared);
        expect(layoutsOf(position, others, byCount)).not.toEqual([]);
      }
    }
    expect(codes.size).toBe(2);
  });

  it('says how many mines the numbers allow', () => {
    expect(errorOf(parsePosition('5x1x4\nH1HHH')).details).toMatchObject({
      value: 4,
      min: 1,
      max: 3,
    });
  });
});
