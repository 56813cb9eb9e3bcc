import { checkInteger } from '@grid-games/grid-core';
import { boardOf, createGame, play, type Game, type Move } from '@grid-games/minesweeper';
import * as v from 'valibot';
import type { Rules } from '../../host/contract.js';

const MIN_SIDE = 2;
const MAX_SIDE = 100;

const point = v.object({ x: v.number(), y: v.number() });
const size = { width: v.number(), height: v.number() };

const setupSchema = v.union([
  v.object({ ...size, mines: v.number(), seed: v.string() }),
  v.object({
    board: v.object({
      ...size,
      mines: v.pipe(v.array(point), v.readonly()),
      start: v.optional(point),
    }),
  }),
]);

export type Setup = v.InferOutput<typeof setupSchema>;

export const rules: Rules<Setup, Game, Move> = {
  setupSchema,
  moveSchema: v.object({ type: v.picklist(['reveal', 'chord', 'flag', 'question']), at: point }),
  start(setup) {
    const { width, height } = 'board' in setup ? setup.board : setup;
    checkInteger('width', width, MIN_SIDE, MAX_SIDE);
    checkInteger('height', height, MIN_SIDE, MAX_SIDE);
    if (!('board' in setup)) checkInteger('mines', setup.mines, 1, width * height - 1);
    return createGame(setup);
  },
  play,
  phase: ({ status }) => (status === 'won' || status === 'lost' ? 'over' : status),
  retry(game, setup) {
    const board = boardOf(game);
    return board ? { board } : setup;
  },
};
