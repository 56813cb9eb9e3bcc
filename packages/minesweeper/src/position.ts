import {
  checkChoice,
  checkInteger,
  checkObject,
  checkPoint,
  indexOf,
  type Point,
  type Size,
} from '@grid-games/grid-core';
import {
  checkFace,
  checkSize,
  COVERED,
  EXPLODED,
  FLAG,
  MINE,
  QUESTION,
  WRONG_FLAG,
  type Face,
} from './cells.js';
import type { Game } from './game.js';

const COVERS = { covered: COVERED, flag: FLAG, mine: MINE } as const;

/** What a player sees, and nothing more. It is plain data, and need not be possible. */
export interface Position extends Face {
  /** How many mines the whole board holds, flagged or not. */
  readonly mines: number;
}

/** What a cell of a position shows. `'mine'` is one that was shown after a loss. */
export type PositionCell = number | keyof typeof COVERS;

/** The size and mine count of a new position. */
export interface PositionSetup extends Size {
  readonly mines: number;
  /** A position whose cells are kept where they fit, counted from the top left. */
  readonly from?: Position;
}

/** Checks the form of a position. Whether any layout fits it is for the solver to say. */
export function checkPosition(position: Position): void {
  checkFace('position', position);
  const { width, height, cells } = position;
  checkInteger('mines', position.mines, 0, width * height);
  for (let index = 0; index < cells.length; index++) {
    if (cells[index]! > WRONG_FLAG) checkInteger('cells', cells[index], 0, WRONG_FLAG);
  }
}

/** What the player sees of a game. Question marks are dropped, and a wrong flag is just a flag. */
export function positionOf(game: Game): Position {
  checkPosition(game);
  const cells = game.cells.slice();
  for (let index = 0; index < cells.length; index++) {
    const byte = cells[index]!;
    if (byte <= FLAG) continue;
    if (byte === QUESTION) cells[index] = COVERED;
    else if (byte === EXPLODED) cells[index] = MINE;
    else if (byte === WRONG_FLAG) cells[index] = FLAG;
  }
  return { width: game.width, height: game.height, mines: game.mines, cells };
}

/** A position with every cell covered, or a copy of another with a new size or mine count. */
export function createPosition(setup: PositionSetup): Position {
  checkObject('setup', setup);
  checkSize(setup);
  const { width, height, mines, from } = setup;
  checkInteger('mines', mines, 0, width * height);
  const cells = new Uint8Array(width * height).fill(COVERED);
  if (from !== undefined) {
    checkPosition(from);
    for (let y = 0; y < Math.min(height, from.height); y++) {
      const first = y * from.width;
      cells.set(from.cells.subarray(first, first + Math.min(width, from.width)), y * width);
    }
  }
  return { width, height, mines, cells };
}

/** The position with one cell changed. An edit that changes nothing returns the same position. */
export function withCell(position: Position, at: Point, cell: PositionCell): Position {
  checkPosition(position);
  checkPoint('at', at, position);
  if (typeof cell === 'number') checkInteger('cell', cell, 0, 8);
  else checkChoice('cell', cell, Object.keys(COVERS));
  const byte = typeof cell === 'number' ? cell : COVERS[cell];
  if (position.cells[indexOf(position, at)] === byte) return position;
  const cells = position.cells.slice();
  cells[indexOf(position, at)] = byte;
  return { width: position.width, height: position.height, mines: position.mines, cells };
}
