/** Why the package keeps two loops of its own: each beside the same work through grid-core. */
import { findRegions, gridFromCells, indexOf, neighbours, type Point } from '@grid-games/grid-core';
import { generateMaze, toTiles, type MazeGenerator } from '@grid-games/maze';
import { compareLoops } from '../../../tools/growth/timing.js';
import { labelComponents } from '../src/picture/components.js';

const CELLS = 500;
const PICTURE_CELLS = 100;
const TILE_PIXELS = 8;

const backtrackerOnPoints: MazeGenerator = (carver, random) => {
  const trail: Point[] = [{ x: 0, y: 0 }];
  for (let here = trail.at(-1); here; here = trail.at(-1)) {
    const unvisited = neighbours(carver, here).filter(
      (at) => !carver.isCarved(indexOf(carver, at)),
    );
    const next = unvisited[random.below(unvisited.length || 1)];
    if (next) {
      carver.join(indexOf(carver, here), indexOf(carver, next));
      trail.push(next);
    } else trail.pop();
  }
};

/** What the picture reader needs of each region: its bounds, as well as its label and size. */
function boundsOfRegions(side: number, cells: Uint8Array, value: number): unknown {
  const grid = gridFromCells({ width: side, height: side, cells });
  const { labels, sizes } = findRegions(grid, {
    passable: (pixel) => pixel === value,
    diagonal: value === 1,
  });
  const bounds = sizes.map(() => ({ left: side, top: side, right: 0, bottom: 0 }));
  for (let y = 0, index = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const label = labels.cells[index++] ?? -1;
      const box = label < 0 ? undefined : bounds[label];
      if (!box) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = y + 1;
    }
  }
  return bounds;
}

export function benchLoops(): void {
  const size = { width: CELLS, height: CELLS };
  compareLoops(`The backtracker on ${CELLS}×${CELLS} cells`, {
    own: (seed) => generateMaze({ ...size, seed }),
    shared: (seed) => generateMaze({ ...size, seed, algorithm: backtrackerOnPoints }),
  });

  const tiles = toTiles(generateMaze({ width: PICTURE_CELLS, height: PICTURE_CELLS, seed: 1 }));
  const side = tiles.length * TILE_PIXELS;
  const tileOf = (pixel: number): number => Math.floor(pixel / TILE_PIXELS);
  const pixels = new Uint8Array(side * side).map(
    (_, index) => tiles[tileOf(index / side)]?.[tileOf(index % side)] ?? 0,
  );
  compareLoops(`Labelling the floor and the walls of ${side}×${side} pixels`, {
    own: () =>
      [0, 1].map((value) =>
        labelComponents({ width: side, height: side }, pixels, value, { diagonal: value === 1 }),
      ),
    shared: () => [0, 1].map((value) => boundsOfRegions(side, pixels, value)),
  });
}
