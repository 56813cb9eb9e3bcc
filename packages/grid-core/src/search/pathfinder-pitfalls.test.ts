/** The faults that users report of other pathfinding libraries. */
import { describe, expect, it, vi } from 'vitest';
import {
  bfs,
  contains,
  createGrid,
  createPathfinder,
  createRandom,
  gridFromCells,
} from '../index.js';
import {
  drawn,
  MOVEMENTS,
  nearlyEqual,
  randomGrid,
  randomPoint,
  RULES,
  walkCost,
} from '../testing/reference.js';

/** The stretches of a path between its turns, each as a list of steps. */
function legsOf({ points }) {
  const legs = [];
  for (const [index, to] of points.slice(1).entries()) {
    const step = { x: to.x - points[index].x, y: to.y - points[index].y };
    const last = legs.at(-1)?.[0];
    if (last?.x === step.x && last.y === step.y) legs.at(-1).push(step);
    else legs.push([step]);
  }
  return legs;
}

function follow(from, legs) {
  const points = [from];
  for (const { x, y } of legs.flat())
    points.push({ x: points.at(-1).x + x, y: points.at(-1).y + y });
  return { points };
}

describe.each(MOVEMENTS)('with %o', (movement) => {
  const { grid, from, goals, passable } = drawn(`
    S . . # . .
    . # . # . G
    . # . . . .`);

  it('leaves the grid alone, so that every search gives the same answer', () => {
    const frozen = Object.freeze(gridFromCells({ ...grid, cells: Object.freeze([...grid.cells]) }));
    const pathfinder = createPathfinder(frozen, { passable, ...movement });
    const first = pathfinder.find(from, goals);
    expect(first).toBeDefined();
    for (let round = 0; round < 300; round++) expect(pathfinder.find(from, goals)).toEqual(first);
    pathfinder.update(goals[0], '#');
    expect(frozen.cells).toEqual(grid.cells);
  });

  it('needs no copy for a query: each cell is read once, and an update reads one more', () => {
    const counted = vi.fn(passable);
    const pathfinder = createPathfinder(grid, { passable: counted, ...movement });
    pathfinder.find(from, goals);
    pathfinder.update({ x: 3, y: 0 }, '.');
    pathfinder.find(goals[0], from);
    expect(counted).toHaveBeenCalledTimes(grid.cells.length + 1);
  });

  it('answers without a single visit when an end is in a wall', () => {
    const pathfinder = createPathfinder(grid, { passable, ...movement });
    const wall = { x: 3, y: 0 };
    for (const [start, end] of [
      [from, wall],
      [wall, from],
      [wall, wall],
    ]) {
      expect(pathfinder.find(start, end, { maxVisits: 0 })).toBeUndefined();
    }
  });

  it.each([{}, { canLeave: () => true }])(
    'crosses open ground by a shortest path with one turn at most',
    (sides) => {
      const open = createGrid({ width: 25, height: 25 }, () => '.');
      const pathfinder = createPathfinder(open, { passable, ...movement, ...sides });
      const random = createRandom('open');
      for (let round = 0; round < 100; round++) {
        const [start, end] = [randomPoint(random, open), randomPoint(random, open)];
        const [across, down] = [Math.abs(start.x - end.x), Math.abs(start.y - end.y)];
        const saving = movement.diagonal ? (2 - Math.SQRT2) * Math.min(across, down) : 0;
        const path = pathfinder.find(start, end);
        expect(path.cost).toBeCloseTo(across + down - saving, 9);
        expect(legsOf(path).length).toBeLessThanOrEqual(2);
        expect(legsOf(bfs(open, start, end, { passable })).length).toBeLessThanOrEqual(2);
      }
    },
  );
});

it('counts a diagonal step as √2, and so picks the shorter of two paths of six steps', () => {
  const { grid, from, goals, passable } = drawn(`
    # # # . # # #
    # # . # . # #
    # . # # # . #
    S # # # # # G
    # . . . # . .
    # # # # . . #`);
  const path = createPathfinder(grid, { passable, diagonal: true, cutCorners: 'always' }).find(
    from,
    goals,
  );
  expect(path.cost).toBeCloseTo(2 + 4 * Math.SQRT2, 9);
});

it('does not climb down a staircase when it can walk round it', () => {
  const { grid, from, goals, passable } = drawn(`
    S . . . .
    . . . . .
    # . . . .
    # # . . .
    # # # . G`);
  expect(legsOf(createPathfinder(grid, { passable }).find(from, goals))).toHaveLength(2);
});

it.each(RULES)('leaves no turn that swapping two legs would save, on %s', (name, options) => {
  const random = createRandom(name);
  for (let board = 0; board < 60; board++) {
    const grid = randomGrid(random, 20);
    const from = randomPoint(random, grid);
    const path = createPathfinder(grid, options).find(from, randomPoint(random, grid));
    const legs = path ? legsOf(path) : [];
    for (let leg = 1; leg < legs.length; leg++) {
      const other = follow(from, legs.toSpliced(leg - 1, 2, legs[leg], legs[leg - 1]));
      const fits = other.points.every((at) => contains(grid, at));
      if (!fits || !nearlyEqual(walkCost(grid, other.points, options), path.cost)) continue;
      expect(legsOf(other).length).toBeGreaterThanOrEqual(legs.length);
    }
  }
});
