import type { Game } from '@grid-games/gomoku';
import { createEngine } from '@grid-games/gomoku/engine';
import type { Point } from '@grid-games/grid-core';
import { serve } from '../../host/workers/serve.js';

const THINKING_TIME = 500;

const engine = createEngine();

const api = {
  reply: (game: Game, seed: string): Point =>
    engine.search(game, { timeMs: THINKING_TIME, seed }).move,
};

export type EngineApi = typeof api;

serve(api);
