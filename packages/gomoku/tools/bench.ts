/** The engine's start-up time, node rate and memory, by CPU time. See docs/engine.md. */
import { parseArgs } from 'node:util';
import { createRandom } from '@grid-games/grid-core';
import { createEngine } from '@grid-games/gomoku/engine';
import { play, type Game } from '../src/index.js';
import { countOf, VARIANT_OPTIONS, variantOf } from './arguments.js';
import { mean } from './elo.js';
import { balancedOpening, gameAfter } from './openings.js';

const { values } = parseArgs({
  options: {
    ...VARIANT_OPTIONS,
    positions: { type: 'string', default: '20' },
    nodes: { type: 'string', default: '200000' },
  },
});
const variant = variantOf(values);
const nodes = countOf('nodes', values.nodes);
const random = createRandom('bench');

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const coldStart = cpuMs();
const engine = createEngine();
engine.search(gameAfter(variant, [{ x: 2, y: 2 }]), { nodes: 1 });
console.log(`ready in ${(cpuMs() - coldStart).toFixed(0)} ms`);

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

const games = Array.from({ length: countOf('positions', values.positions) }, middleGame);
const start = cpuMs();
const results = games.map((game) => engine.search(game, { nodes }));
const seconds = (cpuMs() - start) / 1000;
const searched = results.reduce((sum, result) => sum + result.nodes, 0);
console.log(`${searched} nodes, ${Math.round(searched / seconds)} a second`);
console.log(`mean depth ${mean(results.map((result) => result.depth)).toFixed(1)}`);
const { heapUsed, arrayBuffers } = process.memoryUsage();
console.log(`${Math.round((heapUsed + arrayBuffers) / 2 ** 20)} MB of heap and buffers`);
