import type { Point, Size } from '@grid-games/grid-core';
import { checkMaze, DOWN, LEFT, RIGHT, SOLID, UP, type Maze, type Walls } from './maze.js';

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

/**
 * The maze as rows of tiles, 1 a wall and 0 open: `2n + 1` tiles for `n` cells each way. A maze
 * that is made of tiles keeps its size.
 */
export function toTiles(maze: Maze): number[][] {
  checkMaze(maze);
  const { width, height, cells } = maze;
  if (maze.kind !== 'cells') {
    return Array.from({ length: height }, (_, y) =>
      Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => +(cell === SOLID)),
    );
  }
  const wall = Array.from({ length: 2 * width + 1 }, () => 1);
  const rows = [wall];
  for (let y = 0; y < height; y++) {
    const [through, below] = [wall.slice(), wall.slice()];
    for (let x = 0; x < width; x++) {
      const cell = cells[y * width + x]!;
      through[2 * x + 1] = 0;
      through[2 * x + 2] = +((cell & RIGHT) === 0);
      below[2 * x + 1] = +((cell & DOWN) === 0);
    }
    rows.push(through, below);
  }
  return rows;
}
