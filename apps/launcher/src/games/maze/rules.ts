import { checkInteger, directions, type Direction } from '@grid-games/grid-core';
import { algorithms, createGame, generateMaze, play, type Game } from '@grid-games/maze';
import * as v from 'valibot';
import type { Rules } from '../../host/contract.js';

const MIN_SIDE = 2;
const MAX_SIDE = 200;

const setupSchema = v.object({
  width: v.number(),
  height: v.number(),
  algorithm: v.picklist(algorithms),
  seed: v.string(),
});

export type Setup = v.InferOutput<typeof setupSchema>;

export const rules: Rules<Setup, Game, Direction> = {
  setupSchema,
  moveSchema: v.picklist(directions),
  start(setup) {
    checkInteger('width', setup.width, MIN_SIDE, MAX_SIDE);
    checkInteger('height', setup.height, MIN_SIDE, MAX_SIDE);
    return createGame({ maze: generateMaze(setup) });
  },
  play,
  result: (_, { width, height }) => ({ category: `${width}×${height}`, won: true }),
  phase: ({ status }) => (status === 'won' ? 'over' : status),
};
