import {
  checkChoice,
  checkPoint,
  directions,
  indexOf,
  type Direction,
  type Point,
  type Size,
} from '@grid-games/grid-core';

/** A grid of places with walls between them. Plain data, so it can be posted to a worker. */
export interface Maze extends Size {
  /** One byte a place, row by row. Read it with {@link canWalk}. */
  readonly cells: Uint8Array;
  readonly start: Point;
  /** Reaching any one of these solves the maze. */
  readonly goals: readonly Point[];
}

/** The bit that is set in a place's byte when that side has no wall. */
export const OPEN: Readonly<Record<Direction, number>> = { up: 1, right: 2, down: 4, left: 8 };

/** Whether a step from a place in a direction meets no wall. */
export function canWalk(maze: Maze, from: Point, direction: Direction): boolean {
  checkPoint('from', from, maze);
  checkChoice('direction', direction, directions);
  return (maze.cells[indexOf(maze, from)]! & OPEN[direction]) !== 0;
}

/** The maze as rows of tiles, 1 a wall and 0 open: `2n + 1` tiles for `n` cells each way. */
export function toTiles(maze: Maze): number[][] {
  const rows = Array.from({ length: 2 * maze.height + 1 }, () =>
    new Array<number>(2 * maze.width + 1).fill(1),
  );
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      const cell = maze.cells[y * maze.width + x]!;
      rows[2 * y + 1]![2 * x + 1] = 0;
      if (cell & OPEN.right) rows[2 * y + 1]![2 * x + 2] = 0;
      if (cell & OPEN.down) rows[2 * y + 2]![2 * x + 1] = 0;
    }
  }
  return rows;
}
