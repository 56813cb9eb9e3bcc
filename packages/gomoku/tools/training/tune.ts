/**
 * Tunes the search's settings by SPSA: two engines, with every setting perturbed opposite ways,
 * play a pair of games, and the settings move towards the winner's. See docs/engine.md.
 */
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '@grid-games/grid-core';
import { assembleEngine } from '../../src/engine/engine.js';
import { FITTED_WEIGHTS } from '../../src/engine/fitted-weights.js';
import { SELECTIVITY, type Selectivity } from '../../src/engine/selectivity.js';
import { countOf, VARIANT_OPTIONS, variantOf } from '../arguments.js';
import { balancedOpening } from '../openings.js';
import { playTrainingGame } from './training-game.js';

/** A perturbation is this share of a setting, so that no setting changes its sign. */
const PERTURBATION = 0.35;
/** A won pair moves the settings by this share of their perturbations. */
const RATE = 0.06;
const BALANCE = { tolerance: 0.15, searches: [300, 2000] };
const TABLE_MB = 8;
const REPORT_INTERVAL = 50;

const { values } = parseArgs({
  options: {
    ...VARIANT_OPTIONS,
    out: { type: 'string', default: 'games.jsonl' },
    pairs: { type: 'string', default: '1000' },
    nodes: { type: 'string', default: '10000' },
    seed: { type: 'string', default: 'tune' },
  },
});
const variant = variantOf(values);
const conditions = { ...variant, nodes: countOf('nodes', values.nodes), exploration: 0 };
const random = createRandom(values.seed);
const names = Object.keys(SELECTIVITY) as (keyof Selectivity)[];
const [centre, raised, lowered] = [{ ...SELECTIVITY }, { ...SELECTIVITY }, { ...SELECTIVITY }];
const exact = { ...SELECTIVITY };
const up = assembleEngine(FITTED_WEIGHTS, raised, TABLE_MB);
const down = assembleEngine(FITTED_WEIGHTS, lowered, TABLE_MB);

for (let pair = 1; pair <= countOf('pairs', values.pairs); pair++) {
  const perturbations = names.map(
    (name) => [name, random.below(2) === 0 ? PERTURBATION : -PERTURBATION] as const,
  );
  for (const [name, perturbation] of perturbations) {
    raised[name] = Math.round(exact[name] * Math.exp(perturbation));
    lowered[name] = Math.round(exact[name] * Math.exp(-perturbation));
  }
  const opening = balancedOpening(variant, random, up, BALANCE);
  const asBlack = playTrainingGame({ black: up, white: down }, opening, conditions, random);
  const asWhite = playTrainingGame({ black: down, white: up }, opening, conditions, random);
  appendFileSync(values.out, `${JSON.stringify(asBlack)}\n${JSON.stringify(asWhite)}\n`);
  for (const [name, perturbation] of perturbations) {
    exact[name] *= Math.exp(RATE * perturbation * (asBlack.result - asWhite.result));
    centre[name] = Math.round(exact[name]);
  }
  if (pair % REPORT_INTERVAL === 0) console.log(pair, JSON.stringify(centre));
}
