/** Fits the engine's weights to files of games. With none, writes the starting weights. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createRandom } from '@grid-games/grid-core';
import type { Weights } from '../../src/engine/weights.js';
import { countOf } from '../arguments.js';
import { mean } from '../elo.js';
import { PolicyModel } from './policy-model.js';
import type { Model } from './parameters.js';
import { samplesOf } from './samples.js';
import { startingWeights } from './starting-weights.js';
import type { TrainingGame } from './training-game.js';
import { ValueModel } from './value-model.js';
import { writeWeights } from './weights-file.js';

const BATCH = 1024;
const WARM_UP = 0.15;
/** One game in this many is kept out of the fit, to show whether it generalises. */
const HELD_OUT = 20;

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    out: {
      type: 'string',
      default: fileURLToPath(new URL('../../src/engine/fitted-weights.ts', import.meta.url)),
    },
    epochs: { type: 'string', default: '8' },
  },
});
const epochs = countOf('epochs', values.epochs);
const random = createRandom('fit');

await writeWeights(values.out, files.length === 0 ? startingWeights() : fitWeights());

function fitWeights(): Weights {
  const games = files
    .flatMap((file) => readFileSync(file, 'utf8').split('\n'))
    .filter((line) => line !== '')
    .map((line) => JSON.parse(line) as TrainingGame);
  const training = samplesOf(games.filter((_, index) => index % HELD_OUT !== 0));
  const heldOut = samplesOf(games.filter((_, index) => index % HELD_OUT === 0));
  console.log(`${games.length} games`);
  const evaluation = new ValueModel(training.values, random);
  const policy = new PolicyModel();
  fit('evaluation', evaluation, training.values, heldOut.values, epochs);
  // With nothing hidden in it, the policy settles much sooner.
  fit('policy', policy, training.policies, heldOut.policies, Math.ceil(epochs / 3));
  return { ...evaluation.weights(), ...policy.weights() };
}

function fit<Sample>(
  name: string,
  model: Model<Sample>,
  samples: readonly Sample[],
  heldOut: readonly Sample[],
  passes: number,
): void {
  let loss = 0;
  for (let pass = 0; pass < passes; pass++) {
    const order = random.shuffle(samples);
    loss = 0;
    for (let start = 0; start < order.length; start += BATCH) {
      model.prepare();
      for (const sample of order.slice(start, start + BATCH)) loss += model.loss(sample, true);
      const progress = (pass + (start + BATCH / 2) / order.length) / passes;
      // Full steps at the start would drive hidden units below zero for good.
      model.step(Math.max(0, Math.min(progress / WARM_UP, 1 - progress)), BATCH / order.length);
    }
  }
  model.prepare();
  const seen = (loss / samples.length).toFixed(4);
  const unseen = mean(heldOut.map((sample) => model.loss(sample, false))).toFixed(4);
  console.log(`${name}: ${samples.length} positions, loss ${seen}, held out ${unseen}`);
}
