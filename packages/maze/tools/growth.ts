/** The generators and readers, for `pnpm bench:growth`. */
import {
  algorithms,
  decodeMaze,
  encodeMaze,
  formatMaze,
  generateMaze,
  mazeFromImage,
  parseMaze,
  toTiles,
  type Algorithm,
  type Maze,
  type Picture,
} from '@grid-games/maze';
import { grown, reading, type Job, type Refusal } from '../../../tools/growth/job.js';

const SIDE = 100;
const usual = `${SIDE}×${SIDE} cells`;
const TILE_PIXELS = 4;

function generate(times: number, algorithm?: Algorithm, seed = 0): Maze {
  const side = grown(SIDE, times);
  return generateMaze({ width: side, height: side, seed, algorithm });
}

function pictureOf(maze: Maze): Picture {
  const tiles = toTiles(maze);
  const side = tiles.length * TILE_PIXELS;
  const data = new Uint8Array(4 * side * side).fill(255);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const row = tiles[Math.floor(pixel / side / TILE_PIXELS)];
    if (row?.[Math.floor((pixel % side) / TILE_PIXELS)]) data.fill(0, 4 * pixel, 4 * pixel + 3);
  }
  return { width: side, height: side, data };
}

const TEXTS: Record<string, (maze: Maze) => string> = {
  lines: (maze) => formatMaze(maze),
  tiles: (maze) => formatMaze(maze, { style: 'tiles' }),
  JSON: (maze) => JSON.stringify(toTiles(maze)),
};

export const jobs: Job[] = [
  ...algorithms.map((algorithm) => ({
    name: `\`generateMaze\`, ${algorithm}`,
    usual,
    prepare(times: number) {
      // A processor learns the branches of a small maze that it makes again and again.
      let seed = 0;
      return () => generate(times, algorithm, seed++);
    },
  })),
  ...Object.entries(TEXTS).map(([form, write]) => ({
    name: `\`parseMaze\`, ${form}`,
    usual,
    prepare: (times: number) => reading(parseMaze, write(generate(times))),
  })),
  {
    name: '`decodeMaze`',
    usual,
    prepare: (times) => reading(decodeMaze, encodeMaze(generate(times))),
  },
  {
    name: '`mazeFromImage`',
    usual: `${(2 * SIDE + 1) * TILE_PIXELS} pixels square`,
    prepare: (times) =>
      reading(
        (picture) => mazeFromImage(picture, { missingEnds: 'farthest' }),
        pictureOf(generate(times)),
      ),
  },
];

export const refusals: Refusal[] = [
  {
    name: 'A maze of 20 million lines',
    prepare: () => reading(parseMaze, '#\r\n'.repeat(20e6)),
  },
  {
    name: 'A maze of 5,200×5,200 digits with commas',
    prepare: () => reading(parseMaze, `${'1,0,'.repeat(2600)}\n`.repeat(5200)),
  },
  {
    name: 'A picture that claims 100,000 pixels a side',
    prepare: () => reading(mazeFromImage, { width: 1e5, height: 1e5, data: [] }),
  },
];
