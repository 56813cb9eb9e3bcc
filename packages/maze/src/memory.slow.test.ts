import { expect, it, vi } from 'vitest';
import { inSmallHeap } from '../../../tools/growth/small-heap.js';

// Inputs of this size take minutes on a busy machine.
vi.setConfig({ testTimeout: 600_000 });

const run = (call) => inSmallHeap(new URL('./index.ts', import.meta.url), call);

it('writes the largest generated maze, and reads it back, in a small heap', async () => {
  const outcome = await run((maze) =>
    ['lines', 'tiles'].map(
      (style) =>
        maze.parseMaze(
          maze.formatMaze(
            maze.generateMaze({ width: 2000, height: 2000, seed: 1, algorithm: 'sidewinder' }),
            { style, solution: true },
          ),
        ).width,
    ),
  );
  expect(outcome).toEqual([2000, 4001]);
});

it('draws, tiles and encodes the largest generated maze', async () => {
  const outcome = await run((maze) => {
    const made = maze.generateMaze({ width: 2000, height: 2000, seed: 1, algorithm: 'sidewinder' });
    return [
      maze.formatSvg(made, { solution: true }).endsWith('</svg>\n'),
      maze.toTiles(made).length,
      maze.decodeMaze([...maze.encodeMaze(made)].join(' ')).width,
    ];
  });
  expect(outcome).toEqual([true, 4001, 2000]);
});

it('reads a table of 5,000×5,000 digits', async () => {
  const outcome = await run(
    (maze) => maze.parseMaze(`${'0,'.repeat(4999)}1\n`.repeat(5000)).cells.length,
  );
  expect(outcome).toEqual(25_000_000);
});

it('reads such a table with full-width commas', async () => {
  const outcome = await run(
    (maze) => maze.parseMaze(`${'0，'.repeat(4999)}1\n`.repeat(5000)).cells.length,
  );
  expect(outcome).toEqual(25_000_000);
});

it('reads such a table of other characters', async () => {
  const outcome = await run(
    (maze) => maze.parseMaze(`${'.,'.repeat(4999)}#\n`.repeat(5000)).cells.length,
  );
  expect(outcome).toEqual(25_000_000);
});

it('writes, rates and hides keys in 5,000×5,000 cells', async () => {
  const outcome = await run((maze) => {
    const side = 5000;
    // A comb: the top row is one corridor, and every column hangs from it.
    const cells = new Uint8Array(side * side)
      .fill(1 | 4)
      .fill(2 | 4 | 8, 0, side)
      .fill(1, side * (side - 1));
    [cells[0], cells[side - 1]] = [2 | 4, 4 | 8];
    const comb = {
      kind: 'cells',
      width: side,
      height: side,
      cells,
      start: { x: 0, y: 0 },
      goals: [{ x: side - 1, y: side - 1 }],
      keys: [],
    };
    return [
      maze.formatMaze(comb).length,
      maze.mazeStatistics(comb).deadEnds,
      maze.placeKeys(comb, { count: 12, seed: 1 }).keys.length,
    ];
  });
  expect(outcome).toEqual([20_002 * 10_001, 5000, 12]);
});

it('refuses to list the tiles of 5,000×5,000 cells', async () => {
  const outcome = await run((maze) => {
    const side = 5000;
    // A comb: the top row is one corridor, and every column hangs from it.
    const cells = new Uint8Array(side * side)
      .fill(1 | 4)
      .fill(2 | 4 | 8, 0, side)
      .fill(1, side * (side - 1));
    [cells[0], cells[side - 1]] = [2 | 4, 4 | 8];
    const comb = {
      kind: 'cells',
      width: side,
      height: side,
      cells,
      start: { x: 0, y: 0 },
      goals: [{ x: side - 1, y: side - 1 }],
      keys: [],
    };
    return maze.toTiles(comb).length;
  });
  expect(outcome).toEqual('InputError too-large');
});

it('draws a chequerboard of 5,000×5,000 tiles', async () => {
  const outcome = await run((maze) => {
    const board = maze.parseMaze(
      `S.${'#.'.repeat(2498)}#G\n${`${'#.'.repeat(2500)}\n${'.#'.repeat(2500)}\n`.repeat(2499)}`,
    );
    return maze.formatSvg(board).length > 200_000_000;
  });
  expect(outcome).toEqual(true);
});

it('reads a picture of 5,000×5,000 pixels', async () => {
  const outcome = await run((maze) => {
    const side = 5000;
    const pixels = new Uint32Array(side * side).map((_, index) => {
      const [x, y] = [index % side, Math.floor(index / side)];
      return x % 20 < 4 && (y < 4900 === x % 40 < 4 || (y >= 100 && y < 4900))
        ? 0xff000000
        : 0xffffffff;
    });
    return maze.mazeFromImage(
      { width: side, height: side, data: new Uint8Array(pixels.buffer) },
      { missingEnds: 'farthest' },
    ).kind;
  });
  expect(outcome).toEqual('tiles');
});

it('refuses such a picture of six million dots', async () => {
  const outcome = await run((maze) => {
    const side = 5000;
    const pixels = new Uint32Array(side * side).map((_, index) => {
      const [x, y] = [index % side, Math.floor(index / side)];
      return x % 2 === 0 && y % 2 === 0 ? 0xff000000 : 0xffffffff;
    });
    return maze.mazeFromImage(
      { width: side, height: side, data: new Uint8Array(pixels.buffer) },
      { missingEnds: 'farthest' },
    ).kind;
  });
  expect(outcome).toEqual('FormatError too-large');
});
