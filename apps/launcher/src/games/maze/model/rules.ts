import { InputError } from '@grid-games/grid-core';
import { createGame, play, type Game, type Maze } from '@grid-games/maze';
import { v, type Rules, type Session } from '../../../kit/index.js';
import { buildMaze } from './build-maze.js';
import { categoryOf } from './categories.js';
import { setupSchema, type Setup } from './setup.js';
import { stepsOf, type Move } from './walk.js';

export type MazeSession = Session<Setup, Game, Move>;

/** The mazes of large set-ups, which are built in the worker before a game starts. */
export const builtMazes = new WeakMap<Setup, Maze>();

export const rules: Rules<Setup, Game, Move> = {
  setupSchema,
  moveSchema: v.pipe(v.string(), v.regex(/^[urdl]+$/)),
  start(setup) {
    const game = createGame({ maze: builtMazes.get(setup) ?? buildMaze(setup) });
    if (game.status !== 'won') return game;
    throw new InputError('same-ends', 'The start is on the exit.');
  },
  play: (game, move) => play(game, stepsOf(move)),
  phase: ({ status }) => (status === 'won' ? 'over' : status),
  result: (_, setup) => ({ category: categoryOf(setup), won: true }),
};
