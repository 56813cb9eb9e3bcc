import type { Game, Move } from '@grid-games/gomoku';
import {
  createCoach,
  createEngine,
  type Level,
  type SearchResult,
  type Steps,
} from '@grid-games/gomoku/engine';
import { BudgetError, type Point } from '@grid-games/grid-core';
import { serve } from '../../host/workers/serve.js';

/** How long the worker goes without reading its messages, in milliseconds. */
const SLICE = 12;
/** A stone that lands with the player's own is easy to miss. */
const SHORTEST_REPLY = 250;
/** Reached only on a slow device, since each level has its own count of nodes. */
const LONGEST_REPLY = 4000;
const ANALYSIS = { lines: 3, timeMs: 8000 };
const HINT = { level: 6, timeMs: 700 } as const;
/** How hard a hint looks for a forced win. */
const HINT_NODES = { game: 60_000, puzzle: 600_000 };

/** The computer's move. In a puzzle, `isLost` says that the player's win is still forced. */
export interface Reply {
  readonly move: Move;
  readonly isLost?: boolean;
}

export interface Advice {
  readonly move: Move;
  /** The player's stones in a forced win that starts with this move, if one was found. */
  readonly winIn?: number;
}

const engine = createEngine();
const coach = createCoach(engine).inSteps;
/** A timer would idle for 4 ms at each pause. */
const pauses = new MessageChannel();
let stops = 0;

/** Gives `undefined` if it is stopped. */
async function run<Result>(steps: Steps<Result>): Promise<Result | undefined> {
  for (const before = stops; stops === before;) {
    for (const pauseAt = performance.now() + SLICE; performance.now() < pauseAt;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await new Promise((resume) => {
      pauses.port1.onmessage = resume;
      pauses.port2.postMessage(undefined);
    });
  }
  return undefined;
}

async function unhurried<Result>(steps: Steps<Result>): Promise<Result | undefined> {
  const delay = new Promise((done) => setTimeout(done, SHORTEST_REPLY));
  const result = await run(steps);
  await delay;
  return result;
}

function* reply(game: Game, level: Level, seed: string): Steps<Reply> {
  return { move: yield* coach.chooseMove(game, { level, seed, timeMs: LONGEST_REPLY }) };
}

function* winWithin(game: Game, nodes: number, maxMoves?: number): Steps<Point[] | undefined> {
  try {
    return yield* coach.findForcedWin(game, { by: 'threats', nodes, maxMoves });
  } catch (error) {
    if (error instanceof BudgetError) return undefined;
    throw error;
  }
}

function* winFor(game: Game, puzzleMoves: number | undefined): Steps<Point[] | undefined> {
  if (puzzleMoves === undefined) return yield* winWithin(game, HINT_NODES.game);
  // Where the player is still on course, the hint keeps to the puzzle's own length.
  const movesLeft = Math.max(1, puzzleMoves - game.moves.length / 2);
  return (
    (yield* winWithin(game, HINT_NODES.puzzle, movesLeft)) ??
    (yield* winWithin(game, HINT_NODES.puzzle))
  );
}

function* advise(game: Game, puzzleMoves?: number): Steps<Advice> {
  const isOpening = game.swap2 !== undefined && game.swap2.phase !== 'done';
  const win = isOpening ? undefined : yield* winFor(game, puzzleMoves);
  if (win?.[0]) return { move: win[0], winIn: Math.ceil(win.length / 2) };
  return { move: yield* coach.chooseMove(game, HINT) };
}

const api = {
  reply: (game: Game, level: Level, seed: string) => unhurried(reply(game, level, seed)),
  defend: (game: Game) => unhurried<Reply>(coach.defend(game)),
  advise: (game: Game, puzzleMoves?: number) => run(advise(game, puzzleMoves)),
  analyse: (game: Game, report: (result: SearchResult) => void) =>
    run(
      engine.think(
        { ...game, swap2: undefined },
        { ...ANALYSIS, onProgress: (result) => report(result) },
      ),
    ),
  review: (game: Game, report: (share: number) => void) =>
    run(coach.review(game, { onProgress: (share) => report(share) })),
  stop(): void {
    stops++;
  },
};

export type EngineApi = typeof api;

serve(api);
