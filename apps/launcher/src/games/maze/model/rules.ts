import { InputError } from '@grid-games/grid-core';
import { createGame, play, type Game, type Maze } from '@grid-games/maze';
import { v, type Rules, type Session } from '../../../kit/index.js';
import { buildMaze } from './build-maze.js';
import { categoryOf } from './categories.js';
import { setupSchema, type Setup } from './setup.js';
import type { AnySetup } from './shaped-setup.js';
import { stepsOf, type Move, type Walk } from './walk.js';

export type MazeSession = Session<Setup, Game, Move>;

/** The mazes of large set-ups, which are built in the worker before a game starts. */
export const builtMazes = new WeakMap<Setup, Maze>();

/** A square maze's. Its `phase` and `result` hold for a shaped one too. */
export const rules = {
  setupSchema,
  moveSchema: v.pipe(v.string(), v.regex(/^[urdl]+$/)),
  start(setup: Setup): Game {
    const game = createGame({ maze: builtMazes.get(setup) ?? buildMaze(setup) });
    if (game.status !== 'won') return game;
    throw new InputError('same-ends', 'The start is on the exit.');
  },
  play: (game: Game, move: Move) => play(game, stepsOf(move)),
  phase: ({ status }: Walk<unknown>) => (status === 'won' ? 'over' : status),
  result: (_: unknown, setup: AnySetup) => ({ category: categoryOf(setup), won: true }),
} satisfies Rules<Setup, Game, Move>;
