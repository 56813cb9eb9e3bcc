import { describe, expect, it } from 'vitest';
import { createPosition, deduce, generateBoard, mineProbabilities } from '../index.js';
import { pointsOf, showing } from '../testing/brute-force.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);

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
