import { InputError } from '@grid-games/grid-core';

/** The codes that this package throws, beside those of grid-core. */
export type MazeErrorCode =
  | 'too-large'
  | 'not-neighbours'
  | 'unreached-cells'
  | 'solid-place'
  | 'no-room-for-keys'
  | 'no-maze-in-text'
  | 'unknown-character'
  | 'unknown-wall'
  | 'misplaced-end'
  | 'uneven-row'
  | 'several-starts'
  | 'damaged-code'
  | 'unknown-version'
  | 'blank-picture'
  | 'not-a-drawing'
  | 'no-walls'
  | 'no-passages'
  | 'alike-samples'
  | 'no-ends'
  | 'no-start'
  | 'no-goal';

export function notNeighbours(field: string, cell: unknown, neighbour: unknown): InputError {
  const message = `Cells ${String(cell)} and ${String(neighbour)} are not neighbours.`;
  return new InputError('not-neighbours', message, { field, value: [cell, neighbour] });
}

export function noRoomForKeys(field: string, value: number, limit: number): InputError {
  const message = `There is room for ${limit} keys, not ${value}.`;
  return new InputError('no-room-for-keys', message, { field, value, limit });
}

export function anotherMaze(): InputError {
  return new InputError('wrong-length', 'The game is on another maze.', { field: 'game' });
}
