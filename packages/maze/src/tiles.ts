import { gridFromCells, toRows, type Point, type Size } from '@grid-games/grid-core';
import {
  checkArea,
  checkMaze,
  DOWN,
  LEFT,
  RIGHT,
  SOLID,
  UP,
  type Maze,
  type Walls,
} from './maze.js';

/** A tile in a plain array takes 8 bytes, so this many still fit a heap of 512 MiB. */
const MAX_TILES = 60_000_000;

/** A black-and-white picture, row by row: 1 a wall and 0 open. */
export interface Mask extends Size {
  readonly solid: Uint8Array;
}

/** The walls in which each open tile is open to its open neighbours. */
export function wallsOf({ width, height, solid }: Mask): Walls {
  const cells = new Uint8Array(width * height);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      cells[index] = solid[index]
        ? SOLID
        : (y > 0 && !solid[index - width] ? UP : 0) |
          (x < width - 1 && !solid[index + 1] ? RIGHT : 0) |
          (y < height - 1 && !solid[index + width] ? DOWN : 0) |
          (x > 0 && !solid[index - 1] ? LEFT : 0);
    }
  }
  return { width, height, cells };
}

/** Where a place stands in {@link toTiles}. */
export function tileOf(maze: Maze, at: Point): Point {
  return maze.kind === 'cells' ? { x: 2 * at.x + 1, y: 2 * at.y + 1 } : at;
}

function tileSize({ width, height }: Size): Size {
  return { width: 2 * width + 1, height: 2 * height + 1 };
}

/** Opens the tiles of a row of cells, in two rows that are all wall: its own, and the one below. */
function openTiles(
  { width, cells }: Walls,
  y: number,
  through: Uint8Array | number[],
  below: Uint8Array | number[],
): void {
  for (let x = 0; x < width; x++) {
    const cell = cells[y * width + x]!;
    through[2 * x + 1] = 0;
    through[2 * x + 2] = +((cell & RIGHT) === 0);
    below[2 * x + 1] = +((cell & DOWN) === 0);
  }
}

/** The tiles that {@link toTiles} gives, at a byte each. */
export function tileMask(maze: Maze): Mask {
  const { kind, cells } = maze;
  if (kind !== 'cells') {
    return {
      width: maze.width,
      height: maze.height,
      solid: cells.map((cell) => +(cell === SOLID)),
    };
  }
  const { width, height } = tileSize(maze);
  const solid = new Uint8Array(width * height).fill(1);
  for (let y = 0; y < maze.height; y++) {
    openTiles(maze, y, solid.subarray((2 * y + 1) * width), solid.subarray((2 * y + 2) * width));
  }
  return { width, height, solid };
}

/**
 * The maze as rows of tiles, 1 a wall and 0 open: `2n + 1` tiles for `n` cells each way. A maze
 * that is made of tiles keeps its size.
 */
export function toTiles(maze: Maze): number[][] {
  checkMaze(maze);
  if (maze.kind !== 'cells')
    return toRows(
      gridFromCells({ width: maze.width, height: maze.height, cells: tileMask(maze).solid }),
    );
  checkArea('maze', tileSize(maze), MAX_TILES);
  const wall = Array.from({ length: 2 * maze.width + 1 }, () => 1);
  const rows = [wall];
  for (let y = 0; y < maze.height; y++) {
    const [through, below] = [wall.slice(), wall.slice()];
    openTiles(maze, y, through, below);
    rows.push(through, below);
  }
  return rows;
}
