/** Fits the engine's weights to files of games. See docs/engine.md. */
import { parseArgs } from 'node:util';
import { createRandom } from '@grid-games/grid-core';
import { readJsonLines } from '../../../../tools/conformance/suite.js';
import { FITTED_WEIGHTS } from '../../src/engine/network/fitted-weights.js';
import { countOf } from '../arguments.js';
import { writeNetworkModule } from '../generated-module.js';
import { Model } from './model.js';
import { samplesOf, type Sample } from './samples.js';
import type { TrainingGame } from './training-game.js';

const BATCH = 512;
const RATE = 0.02;
/** Full steps at the start would drive units below zero for good. */
const WARM_UP = 0.03;
/** One game in this many is kept out of the fit, to show whether it generalises. */
const HELD_OUT = 25;

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    epochs: { type: 'string', default: '4' },
    /** Starts from random weights instead of the engine's, as a change of layout must. */
    scratch: { type: 'boolean', default: false },
  },
});
const epochs = countOf('epochs', values.epochs);
const random = createRandom('fit');
const games = files.flatMap((file) => readJsonLines<TrainingGame>(file));
const training = games.filter((game) => !isHeldOut(game)).flatMap(samplesOf);
const heldOut = games.filter(isHeldOut).flatMap(samplesOf);
console.log(`${games.length} games, ${training.length} positions`);

const model = new Model(random);
if (!values.scratch) model.load(FITTED_WEIGHTS);
for (let epoch = 0; epoch < epochs; epoch++) {
  pass(`epoch ${epoch + 1}`, random.shuffle(training), (share) => {
    const progress = (epoch + share) / epochs;
    return RATE * Math.min(progress / WARM_UP, 1 - progress);
  });
}
pass('held out', heldOut, () => 0);
await writeNetworkModule(
  'fitted-weights.ts',
  `// Written by tools/training/fit.ts from the engine's own games. See docs/engine.md.
  import type { Weights } from './weights.js';

  export const FITTED_WEIGHTS: Weights = ${JSON.stringify(model.weights())};`,
);

/** It goes by the opening, so that a game is held out in every round, and so is its twin. */
function isHeldOut({ opening }: TrainingGame): boolean {
  return createRandom(opening.join()).below(HELD_OUT) === 0;
}

/** Goes once through some samples, at a rate that depends on the share of them that is done. */
function pass(name: string, samples: readonly Sample[], rateAt: (share: number) => number): void {
  const losses = (model.losses = { value: 0, positions: 0, policy: 0, choices: 0 });
  for (let start = 0; start < samples.length; start += BATCH) {
    for (const sample of samples.slice(start, start + BATCH)) model.learn(sample);
    model.step(rateAt(start / samples.length));
  }
  const value = (losses.value / losses.positions).toFixed(4);
  console.log(
    `${name}: value loss ${value}, policy loss ${(losses.policy / losses.choices).toFixed(4)}`,
  );
}
