/** The engine's start-up time, memory, node rate and timekeeping. See docs/performance.md. */
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { createRandom } from '@grid-games/grid-core';
import { createEngine, type SearchResult } from '@grid-games/gomoku/engine';
import { time, WALL_CLOCK } from '../../../tools/growth/timing.js';
import { play, type Game } from '../src/index.js';
import { countOf, VARIANT_OPTIONS, variantOf } from './arguments.js';
import { mean } from './elo.js';
import { balancedOpening, gameAfter } from './openings.js';

const TIME_LIMITS = [10, 50, 200];
const COLD_STARTS = 5;
/** Long enough to touch every page of the table. */
const LONG_SEARCH_MS = 3000;

const { values } = parseArgs({
  options: {
    ...VARIANT_OPTIONS,
    positions: { type: 'string', default: '20' },
    nodes: { type: 'string', default: '200000' },
  },
});
const variant = variantOf(values);
const random = createRandom('bench');
const engine = createEngine();
const games = Array.from({ length: countOf('positions', values.positions) }, middleGame);

const starts = Array.from({ length: COLD_STARTS }, () =>
  inNewProcess(0, 'performance.now() - start'),
);
console.log(`import to first move: at most ${Math.max(...starts).toFixed(0)} ms`);
const peakKb = inNewProcess(LONG_SEARCH_MS, 'process.resourceUsage().maxRSS');
console.log(`peak memory, with Node's own: ${(peakKb / 1024).toFixed(0)} MB`);
reportRate(countOf('nodes', values.nodes));
TIME_LIMITS.forEach(reportTimekeeping);

/** A position from the middle of a quick game. */
function middleGame(): Game {
  const balance = { tolerance: 0.15, searches: [1000] };
  let game = gameAfter(variant, balancedOpening(variant, random, engine, balance));
  for (let left = 4 + random.below(20); left > 0; left--) {
    const { move, outcome } = engine.search(game, { nodes: 3000 });
    const next = play(game, move);
    if (outcome !== undefined || next.status !== 'playing') return middleGame();
    game = next;
  }
  return game;
}

/**
 * The value of an expression after one search in a plain Node process, where nothing is warm. The
 * process reads its own clock, since a timer outside it would count Node's start-up too.
 */
function inNewProcess(timeMs: number, expression: string): number {
  const program = `
    const start = performance.now();
    const { createGame, play } = await import('@grid-games/gomoku');
    const { createEngine } = await import('@grid-games/gomoku/engine');
    const moves = ${JSON.stringify(games[0]?.moves)};
    const game = moves.reduce((last, move) => play(last, move), createGame(${JSON.stringify(variant)}));
    createEngine().search(game, { timeMs: ${timeMs}, lines: 5 });
    console.log(String(${expression}));`;
  const parameters = ['--input-type=module', '--eval', program];
  return Number(execFileSync(process.execPath, parameters, { encoding: 'utf8' }));
}

/** By the wall clock, which is what a time limit is kept by. */
function timeEach(search: (game: Game) => unknown): ReturnType<typeof time> {
  return time((sample) => void search(games[sample] as Game), {
    ...WALL_CLOCK,
    iterations: games.length,
  });
}

function reportRate(nodes: number): void {
  const results: SearchResult[] = [];
  const latency = timeEach((game) => results.push(engine.search(game, { nodes })));
  const seconds = (latency.mean * games.length) / 1000;
  const searched = results.reduce((sum, result) => sum + result.nodes, 0);
  const depth = mean(results.map((result) => result.depth)).toFixed(1);
  console.log(`${Math.round(searched / seconds)} nodes a second, mean depth ${depth}`);
}

function reportTimekeeping(timeMs: number): void {
  const { max } = timeEach((game) => engine.search(game, { timeMs }));
  console.log(`given ${timeMs} ms: at most ${max.toFixed(1)} ms`);
}
