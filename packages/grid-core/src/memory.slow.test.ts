import { expect, it, vi } from 'vitest';
import { inSmallHeap } from '../../../tools/growth/small-heap.js';

// Inputs of this size take minutes on a busy machine.
vi.setConfig({ testTimeout: 600_000 });

const run = (call) => inSmallHeap(new URL('./index.ts', import.meta.url), call);

it('fills ten million cells in a small heap', async () => {
  const outcome = await run(
    (core) =>
      core.floodFill(
        core.gridFromCells({ width: 4000, height: 2500, cells: new Uint8Array(4000 * 2500) }),
        { x: 0, y: 0 },
        { passable: () => true },
      ).length,
  );
  expect(outcome).toEqual(10_000_000);
});

it('refuses to list the points of an open 4,096×4,096', async () => {
  const outcome = await run(
    (core) =>
      core.floodFill(
        core.gridFromCells({ width: 4096, height: 4096, cells: new Uint8Array(4096 * 4096) }),
        { x: 0, y: 0 },
        { passable: () => true },
      ).length,
  );
  expect(outcome).toEqual('InputError out-of-range');
});

it('labels and walks an open 8,192×8,192', async () => {
  const outcome = await run((core) => {
    const grid = core.gridFromCells({
      width: 8192,
      height: 8192,
      cells: new Uint8Array(8192 * 8192),
    });
    const [from, options] = [{ x: 0, y: 0 }, { passable: () => true }];
    return [
      core.findRegions(grid, options).sizes[0],
      core.reachableCells(grid, from, options).length,
      core.distanceMap(grid, from, options).get({ x: 8191, y: 8191 }),
    ];
  });
  expect(outcome).toEqual([2 ** 26, 2 ** 26, 16_382]);
});

it('labels a chequerboard of 8,192×8,192', async () => {
  const outcome = await run(
    (core) =>
      core.findRegions(
        core.gridFromCells({ width: 8192, height: 8192, cells: new Uint8Array(8192 * 8192) }),
        { passable: (_, { x, y }) => (x + y) % 2 === 0 },
      ).sizes.length,
  );
  expect(outcome).toEqual(2 ** 25);
});

it('creates and maps 8,192×8,192 numbers', async () => {
  const outcome = await run((core) => {
    const grid = core.createGrid({ width: 8192, height: 8192 }, ({ x, y }) => x + y);
    return core.mapGrid(grid, (cell) => cell / 4).get({ x: 8191, y: 8191 });
  });
  expect(outcome).toEqual(4095.5);
});

it('refuses 8,192×8,192 cells that are not numbers', async () => {
  const outcome = await run(
    (core) => core.createGrid({ width: 8192, height: 8192 }, () => '.').width,
  );
  expect(outcome).toEqual('InputError out-of-range');
});

it('creates 60 million cells of any kind', async () => {
  const outcome = await run((core) =>
    core.gridFromRows(new Array(6000).fill('.#'.repeat(5000))).get({ x: 9999, y: 5999 }),
  );
  expect(outcome).toEqual('#');
});

it('creates 60 million numbers that turn into fractions', async () => {
  const outcome = await run((core) =>
    core
      .createGrid({ width: 10_000, height: 6000 }, ({ x, y }) => x + y / 2)
      .get({ x: 1, y: 5999 }),
  );
  expect(outcome).toEqual(3000.5);
});

it('copies 60 million cells into rows', async () => {
  const outcome = await run(
    (core) =>
      core.toRows(
        core.gridFromCells({ width: 10000, height: 6000, cells: new Uint8Array(10000 * 6000) }),
      ).length,
  );
  expect(outcome).toEqual(6000);
});

it('refuses to copy 8,192×8,192 cells into rows', async () => {
  const outcome = await run(
    (core) =>
      core.toRows(
        core.gridFromCells({ width: 8192, height: 8192, cells: new Uint8Array(8192 * 8192) }),
      ).length,
  );
  expect(outcome).toEqual('InputError out-of-range');
});

it('finds a path of nearly ten million points by bfs', async () => {
  const outcome = await run((core) => {
    const side = 4469;
    const cells = new Uint8Array(side * side);
    for (let y = 1; y < side; y += 2)
      cells.fill(1, y * side + (y & 2 ? 1 : 0), (y + 1) * side - (y & 2 ? 0 : 1));
    const grid = core.gridFromCells({ width: side, height: side, cells });
    const ends = [
      { x: 0, y: 0 },
      { x: 0, y: side - 1 },
    ];
    const options = { passable: (cell) => cell === 0 };
    return core.bfs(grid, ...ends, options).cost;
  });
  expect(outcome).toEqual(2234 * 4470);
});

it('refuses a longer path from bfs', async () => {
  const outcome = await run((core) => {
    const side = 8189;
    const cells = new Uint8Array(side * side);
    for (let y = 1; y < side; y += 2)
      cells.fill(1, y * side + (y & 2 ? 1 : 0), (y + 1) * side - (y & 2 ? 0 : 1));
    const grid = core.gridFromCells({ width: side, height: side, cells });
    const ends = [
      { x: 0, y: 0 },
      { x: 0, y: side - 1 },
    ];
    const options = { passable: (cell) => cell === 0 };
    return core.bfs(grid, ...ends, options).cost;
  });
  expect(outcome).toEqual('InputError out-of-range');
});

it('refuses a longer path from a pathfinder', async () => {
  const outcome = await run((core) => {
    const side = 8189;
    const cells = new Uint8Array(side * side);
    for (let y = 1; y < side; y += 2)
      cells.fill(1, y * side + (y & 2 ? 1 : 0), (y + 1) * side - (y & 2 ? 0 : 1));
    const grid = core.gridFromCells({ width: side, height: side, cells });
    const ends = [
      { x: 0, y: 0 },
      { x: 0, y: side - 1 },
    ];
    const options = { passable: (cell) => cell === 0 };
    return core.createPathfinder(grid, options).find(...ends).cost;
  });
  expect(outcome).toEqual('InputError out-of-range');
});
