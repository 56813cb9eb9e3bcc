/** Compares the package's own walks over a board with grid-core's. See docs/engine.md. */
import { createRandom, indexOf, neighbours, ray, type Point } from '@grid-games/grid-core';
import { time, WALL_CLOCK } from '../../../tools/growth/timing.js';
import {
  BLACK,
  boardOf,
  cellOf,
  emptyCells,
  pointOf,
  runLength,
  square,
  STEPS,
} from '../src/board.js';
import { PatternBoard } from '../src/engine/pattern-board.js';
import { createPatternTables } from '../src/engine/patterns.js';
import { listByDistance } from '../src/engine/tactics.js';
import { createGame } from '../src/index.js';

const SIZE = 15;
const STONES_EACH = 15;
const ROUNDS = 2000;
/** The directions of `STEPS`. */
const WAYS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

const bounds = square(SIZE);
const empty = createGame({ size: SIZE, rule: 'freestyle' });
const points = createRandom('lines').shuffle(emptyCells(boardOf(empty)).map(pointOf));
const stones = points.slice(0, 2 * STONES_EACH);
const [black, white] = [stones.slice(0, STONES_EACH), stones.slice(STONES_EACH)];
const game = createGame({ size: SIZE, rule: 'freestyle', black, white });
const board = boardOf(game);
const patternBoard = new PatternBoard(createPatternTables(game.rule), game, game.toMove);
const list = new Int32Array(SIZE * SIZE);

compare('rows through every point', rowsOnPaddedBoard, rowsByRays);
compare(
  'cells near the stones',
  () => listByDistance(patternBoard, true, list, 0),
  nearByNeighbours,
);

function rowsOnPaddedBoard(): number {
  let total = 0;
  for (const at of points) {
    for (const step of STEPS) total += runLength(board, cellOf(at), step, BLACK);
  }
  return total;
}

function rowsByRays(): number {
  const run = (at: Point, way: Point): number => {
    const cells = ray(bounds, at, way);
    const end = cells.findIndex((point) => game.cells[indexOf(bounds, point)] !== BLACK);
    return end < 0 ? cells.length : end;
  };
  let total = 0;
  for (const at of points) {
    for (const { x, y } of WAYS) total += 1 + run(at, { x, y }) + run(at, { x: -x, y: -y });
  }
  return total;
}

function nearByNeighbours(): number {
  const reached = game.cells.slice();
  const spread = (from: readonly Point[]): Point[] => {
    const found: Point[] = [];
    for (const centre of from) {
      for (const at of neighbours(bounds, centre, { diagonal: true })) {
        const index = indexOf(bounds, at);
        if (reached[index] === 0) found.push(at);
        reached[index] = 1;
      }
    }
    return found;
  };
  const adjacent = spread(stones);
  return adjacent.length + spread(adjacent).length;
}

function compare(name: string, own: () => number, shared: () => number): void {
  if (own() !== shared()) throw new Error(`The two ways to find the ${name} disagree.`);
  const microseconds = (walk: () => number): string =>
    (1000 * time(walk, { ...WALL_CLOCK, iterations: ROUNDS }).p50).toFixed(1);
  console.log(`${name}: ${microseconds(own)} µs, and ${microseconds(shared)} µs with grid-core`);
}
