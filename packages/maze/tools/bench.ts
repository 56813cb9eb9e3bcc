/** Runs the parts that are named as arguments, or all: see `PARTS`. */
import { createRequire } from 'node:module';
import {
  algorithms,
  createFog,
  createGame,
  generateMaze,
  play,
  solveMaze,
  toTiles,
  type Game,
} from '@grid-games/maze';
import { directions, samePoint, step } from '@grid-games/grid-core';
import { Map as RotMap } from 'rot-js';
import { medians, type Task } from '../../../tools/growth/timing.js';
import { benchLoops } from './loops.js';
import { benchMaps } from './maps.js';

// Its types are not reachable through its `exports`.
const generate = createRequire(import.meta.url)('generate-maze') as (width: number) => unknown;

const CELLS = 500;
const TILES = 2 * CELLS + 1;
const ROUNDS = 15;
const WARM_UP_ROUNDS = 3;
const BASELINE = 'rot-js EllerMaze';

type Jobs = Record<string, Task>;

function rotJob(Digger: typeof RotMap.EllerMaze | typeof RotMap.DividedMaze): () => unknown {
  return () => {
    const tiles = new Uint8Array(TILES * TILES);
    new Digger(TILES, TILES).create((x, y, wall) => (tiles[y * TILES + x] = wall));
    return tiles;
  };
}

/** The same result as `toTiles` gives, which costs both sides a million numbers in plain arrays. */
function rotIntoRows(): number[][] {
  const wall = Array.from({ length: TILES }, () => 1);
  const rows = wall.map(() => wall.slice());
  new RotMap.EllerMaze(TILES, TILES).create((x, y, tile) => {
    const row = rows[y];
    if (row) row[x] = tile;
  });
  return rows;
}

function benchGenerators(): void {
  const size = { width: CELLS, height: CELLS };
  const jobs: Jobs = {
    [BASELINE]: rotJob(RotMap.EllerMaze),
    'rot-js DividedMaze': rotJob(RotMap.DividedMaze),
    'rot-js Eller, into rows': rotIntoRows,
    'backtracker, then toTiles': (seed) => toTiles(generateMaze({ ...size, seed })),
  };
  for (const algorithm of algorithms) {
    jobs[algorithm] = (seed) => generateMaze({ ...size, algorithm, seed });
  }
  const { 'aldous-broder': wander, 'rot-js DividedMaze': divide, ...quick } = jobs;
  const slow = {
    'aldous-broder': wander,
    'rot-js DividedMaze': divide,
    'generate-maze': () => generate(CELLS),
  };
  const times = new Map([
    ...medians(quick, ROUNDS, WARM_UP_ROUNDS),
    ...medians(slow as Jobs, 1, 0),
  ]);
  const baseline = times.get(BASELINE) ?? NaN;
  console.log(`Generating ${TILES}×${TILES} tiles (${CELLS}×${CELLS} cells)`);
  for (const [name, time] of times) {
    const ratio = (baseline / time).toFixed(2).padStart(6);
    console.log(`  ${name.padEnd(26)}${time.toFixed(1).padStart(8)} ms ${ratio}× ${BASELINE}`);
  }
}

function benchMoves(): void {
  const maze = generateMaze({ width: 200, height: 200, seed: 'moves' });
  const points = solveMaze(maze)?.points ?? [];
  const moves = points.flatMap((from, index) =>
    directions.filter((way) => samePoint(step(from, way), points[index + 1] ?? from)),
  );
  const walk = (watch: (game: Game) => unknown): void => {
    let game = createGame({ maze });
    for (const move of moves) watch((game = play(game, move)));
  };
  const jobs: Jobs = {
    play: () => walk(() => undefined),
    'play, with fog': () => {
      const fog = createFog(maze);
      walk((game) => fog.update(game));
    },
  };
  console.log(`A move on a 200×200 maze, over a walk of ${moves.length} steps`);
  for (const [name, time] of medians(jobs, 5, 1)) {
    console.log(`  ${name.padEnd(26)}${((1000 * time) / moves.length).toFixed(2).padStart(8)} µs`);
  }
}

const PARTS: Record<string, () => void> = {
  generators: benchGenerators,
  maps: benchMaps,
  moves: benchMoves,
  loops: benchLoops,
};
const asked = Object.keys(PARTS).filter((name) => process.argv.includes(name));
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) PARTS[name]?.();
