import { expect, it } from 'vitest';
import {
  bestMove,
  createPosition,
  deduce,
  levels,
  mineProbabilities,
  parsePosition,
  withCell,
} from '../index.js';
import { analyse, siteChances } from '../solver/analysis.js';
import {
  around,
  coveredOf,
  layoutsOf,
  minesIn,
  shareWithMine,
  smallPositions,
} from '../testing/brute-force.js';
import { Lookahead } from './lookahead.js';

const guesses = (seed, count, mostCovered) =>
  smallPositions(seed, count, mostCovered).filter((position) => deduce(position).safe.length === 0);

/** The layouts in which a cell is safe, grouped by the number that it shows. */
function byNumber(position, layouts, at) {
  const safe = layouts.filter((layout) => minesIn(position, layout, [at]) === 0);
  const shown = (layout) => minesIn(position, layout, around(position, at));
  const numbers = [...new Set(safe.map(shown))];
  return numbers.map((number) => safe.filter((layout) => shown(layout) === number));
}

/** How many layouts perfect play wins after opening a cell, by trying every order of play. */
function winsAfter(position, layouts, at, known = new Map()) {
  const wins = (group) => {
    const key = group.join();
    if (!known.has(key)) {
      const telling = coveredOf(position).filter((next) =>
        byNumber(position, group, next).every((part) => part.length < group.length),
      );
      known.set(
        key,
        Math.max(1, ...telling.map((next) => winsAfter(position, group, next, known))),
      );
    }
    return known.get(key);
  };
  return byNumber(position, layouts, at).reduce((sum, group) => sum + wins(group), 0);
}

it('plays an endgame as well as any order of play can', () => {
  const positions = guesses('endgames', 260, 8);
  expect(positions.length).toBeGreaterThan(40);
  for (const position of positions) {
    const layouts = layoutsOf(position);
    const known = new Map();
    const most = Math.max(
      ...coveredOf(position).map((at) => winsAfter(position, layouts, at, known)),
    );
    const move = bestMove(position);
    expect([move.reason, move.winChance]).toEqual(['endgame', most / layouts.length]);
    expect(winsAfter(position, layouts, move.at, known)).toBe(most);
    expect(move.probability).toBeCloseTo(shareWithMine(position, layouts, [move.at]), 12);
  }
});

it('foresees the chance of each number, and of a pattern, as brute force does', () => {
  for (const position of guesses('outcomes', 200, 11)) {
    const layouts = layoutsOf(position);
    const budget = { left: 1e7 };
    const analysis = analyse(position, budget);
    const lookahead = new Lookahead(analysis, siteChances(analysis), budget);
    const siteOf = ({ x, y }) => analysis.knowledge.siteOf(x, y);
    const open = coveredOf(position).filter((at) => shareWithMine(position, layouts, [at]) < 1);
    for (const at of open) {
      const groups = byNumber(position, layouts, at);
      const safe = groups.flat();
      const found = lookahead
        .outcomes(siteOf(at))
        .map(({ share }) => Math.round(share * safe.length));
      expect(found.sort()).toEqual(groups.map((group) => group.length).sort());
      if (lookahead.isDead(siteOf(at))) expect(groups).toHaveLength(1);
      if (at === open[0]) continue;
      const both = safe.filter((layout) => minesIn(position, layout, [open[0]]) === 1);
      const chance = lookahead.chanceThat([siteOf(at)], [siteOf(open[0])]);
      expect(chance).toBeCloseTo(both.length / layouts.length, 10);
    }
  }
});

it('opens a corner of an untouched board', () => {
  expect(bestMove(createPosition(levels.expert))).toMatchObject({
    at: { x: 0, y: 0 },
    reason: 'lookahead',
  });
});

it('takes a 50/50 at once, though safer cells are there', () => {
  // Mines wall in the top left pair, so no cell can ever tell those two apart.
  const from = parsePosition(
    `
    H H H
    2 5 H
    3 H H
    H H H`,
    { mines: 0 },
  );
  const position = createPosition({ ...levels.expert, from });
  expect(mineProbabilities(position).get({ x: 9, y: 9 })).toBeLessThan(0.25);
  expect(bestMove(position)).toMatchObject({
    at: { y: 0 },
    probability: 0.5,
    reason: 'unavoidable',
  });
});

it('prefers a safe cell that bears no flag, and refuses a position that is won', () => {
  const position = parsePosition('3x1x0\nF0H');
  expect(bestMove(position)).toEqual({
    at: { x: 2, y: 0 },
    probability: 0,
    reason: 'safe',
    exact: true,
  });
  expect(bestMove(withCell(position, { x: 2, y: 0 }, 0)).at).toEqual({ x: 0, y: 0 });
  expect(() => bestMove(parsePosition('2x1x1\n1H'))).toThrow(
    expect.objectContaining({ code: 'nothing-to-open' }),
  );
});
