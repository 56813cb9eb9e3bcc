import { parseMaze } from '@grid-games/maze';
import { expect, it } from 'vitest';
import { moveOf } from './walk.js';
import { wayRound } from './way-round.js';

const maze = parseMaze(`
  ######
  #S...#
  ####.#
  #G...#
  ######`);

it('goes round the end of a wall, if that is near', () => {
  expect(moveOf(wayRound(maze, { x: 3, y: 1 }, { x: 3, y: 3 }, 4))).toBe('rddl');
  expect(wayRound(maze, { x: 2, y: 1 }, { x: 2, y: 3 }, 4)).toBeUndefined();
});

it('finds no way to a finger that is on a wall, or far off', () => {
  expect(wayRound(maze, maze.start, { x: 1, y: 2 }, 4)).toBeUndefined();
  expect(wayRound(maze, maze.start, { x: 4, y: 3 }, 2)).toBeUndefined();
});
