/** Plays node-limited games, and appends them to a file for `fit`. See docs/engine.md. */
import { appendFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { createRandom } from '@grid-games/grid-core';
import { createEngine } from '../../src/engine.js';
import { countOf, VARIANT_OPTIONS, variantOf } from '../arguments.js';
import { describeScore } from '../elo.js';
import { balancedOpening } from '../openings.js';
import { playTrainingGame } from './training-game.js';

const { values } = parseArgs({
  options: {
    ...VARIANT_OPTIONS,
    out: { type: 'string', default: 'games.jsonl' },
    games: { type: 'string', default: '1000' },
    nodes: { type: 'string', default: '5000' },
    seed: { type: 'string', default: 'self-play' },
    /** The path of another build's `engine.js`, to be played in pairs of games. */
    against: { type: 'string' },
  },
});

const variant = variantOf(values);
const games = countOf('games', values.games);
const nodes = countOf('nodes', values.nodes);
const random = createRandom(values.seed);
const engine = createEngine();
const rivalBuild =
  values.against === undefined
    ? undefined
    : ((await import(pathToFileURL(values.against).href)) as { createEngine: typeof createEngine });
const rival = rivalBuild?.createEngine();
const conditions = { ...variant, nodes, exploration: rival ? 0 : 0.15 };
const balance = { tolerance: rival ? 0.15 : 0.3, searches: [300, 2000] };

const points: number[] = [];
while (points.length < games) {
  const opening = balancedOpening(variant, random, engine, balance);
  const pairings = [{ black: engine, white: rival ?? engine }];
  if (rival) pairings.push({ black: rival, white: engine });
  for (const pairing of pairings) {
    const game = playTrainingGame(pairing, opening, conditions, random);
    appendFileSync(values.out, `${JSON.stringify(game)}\n`);
    points.push(pairing.black === engine ? game.result : 1 - game.result);
  }
}
console.log(`${rival ? 'This build' : 'Black'}: ${describeScore(points)}`);
