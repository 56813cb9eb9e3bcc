import { describe, expect, it } from 'vitest';
import { createPathfinder, createRandom, distanceMap } from './index.js';
import {
  faultIn,
  finish,
  nearlyEqual,
  randomGrid,
  randomPoint,
  randomPoints,
  RULES,
  slowDistances,
} from './testing/reference.js';

describe.each(RULES)('on %s', (name, options) => {
  it('agrees', () => {
    const random = createRandom(name);
    for (let board = 0; board < 40; board++) {
      const grid = randomGrid(random);
      const pathfinder = createPathfinder(grid, options);
      const from = randomPoint(random, grid);
      const goals = randomPoints(random, grid);
      const distances = slowDistances(grid, [from], options);
      const query = { grid, from, goals, options, distances };
      expect(faultIn(pathfinder.find(from, goals), query)).toBeUndefined();
      for (const algorithm of ['astar', 'bfs']) {
        expect(
          faultIn(finish(pathfinder.steps(from, goals, { algorithm })).path, query),
        ).toBeUndefined();
      }
      expect(
        distanceMap(grid, from, options).cells.every((cost, index) =>
          nearlyEqual(cost, distances.cells[index]),
        ),
      ).toBe(true);
    }
  });
});
