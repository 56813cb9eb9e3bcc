/* oxlint-disable typescript/no-non-null-assertion -- Typed arrays are indexed within known bounds. */
import type { Random } from '@grid-games/grid-core';
import { COMBINATIONS } from '../../src/engine/patterns.js';
import { SITUATIONS } from '../../src/engine/tactics.js';
import {
  combinationShapes,
  HIDDEN_UNITS,
  sumTerms,
  TERMS,
  termsOf,
  type Weights,
} from '../../src/engine/weights.js';
import { Parameters, type Model } from './parameters.js';
import type { ValueSample } from './samples.js';

const HIDDEN_RATE = 0.025;
const BIAS_RATE = 0.01;
const OUTPUT_RATE = 0.002;
const WEIGHT_DECAY = 20;
const INITIAL_RANGE = 0.05;
/** How many samples are looked at to learn how common each term is. */
const SURVEY_SIZE = 2000;
/** Small outputs make for large hidden weights, which lose less when they are rounded. */
const INITIAL_OUTPUT = 0.25;

/** The engine's `Evaluation`, in a form that can learn. Its loss is the excess cross-entropy. */
export class ValueModel implements Model<ValueSample> {
  readonly #terms = combinationShapes().map(termsOf);
  readonly #hiddenWeights: Parameters;
  readonly #biases = new Parameters(SITUATIONS * HIDDEN_UNITS);
  readonly #outputs = new Parameters(SITUATIONS * HIDDEN_UNITS, (index) =>
    index % 2 === 0 ? INITIAL_OUTPUT : -INITIAL_OUTPUT,
  );
  readonly #rowGradients = new Float64Array(COMBINATIONS * 2 * HIDDEN_UNITS);
  readonly #accumulators = new Float64Array(HIDDEN_UNITS);
  #rows: Float64Array = new Float64Array(0);

  constructor(samples: readonly ValueSample[], random: Random) {
    // A term that a position holds a hundred times must take steps a hundred times as small.
    const counts = new Float64Array(TERMS);
    const survey = samples.slice(0, SURVEY_SIZE);
    for (const input of survey.flatMap((sample) => [...sample.inputs])) {
      for (const term of this.#terms[(input & 4095) >> 1]!) {
        counts[term]! += (input >> 12) / survey.length;
      }
    }
    const rateScaleOf = (index: number): number =>
      1 / (1 + counts[Math.floor(index / (2 * HIDDEN_UNITS))]!);
    const draw = (index: number): number =>
      rateScaleOf(index) * INITIAL_RANGE * (random.fraction() - 0.5);
    this.#hiddenWeights = new Parameters(TERMS * 2 * HIDDEN_UNITS, draw);
    this.#hiddenWeights.rateScales.set(
      this.#hiddenWeights.rateScales.map((_, index) => rateScaleOf(index)),
    );
  }

  prepare(): void {
    this.#rows = sumTerms(this.#hiddenWeights.values, this.#terms);
  }

  loss(sample: ValueSample, learns: boolean): number {
    const { target } = sample;
    const chance = 1 / (1 + Math.exp(-this.#logOdds(sample)));
    if (learns) this.#learn(sample, chance - target);
    const divergence = (wanted: number, given: number): number =>
      wanted > 0 ? wanted * Math.log(wanted / Math.max(given, 1e-9)) : 0;
    return divergence(target, chance) + divergence(1 - target, 1 - chance);
  }

  step(schedule: number, portion: number): void {
    this.#hiddenWeights.backpropagate(this.#rowGradients, this.#terms);
    this.#hiddenWeights.step(schedule * HIDDEN_RATE, WEIGHT_DECAY * portion);
    this.#biases.step(schedule * BIAS_RATE, 0);
    this.#outputs.step(schedule * OUTPUT_RATE, WEIGHT_DECAY * portion);
  }

  weights(): Pick<Weights, 'hiddenWeights' | 'biases' | 'outputs'> {
    const hiddenWeights = this.#hiddenWeights.rounded();
    return { hiddenWeights, biases: this.#biases.rounded(), outputs: this.#outputs.rounded() };
  }

  #logOdds({ situation, inputs }: ValueSample): number {
    const rows = this.#rows;
    const accumulators = this.#accumulators;
    const head = situation * HIDDEN_UNITS;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++)
      accumulators[unit] = this.#biases.values[head + unit]!;
    for (let index = 0; index < inputs.length; index++) {
      const row = (inputs[index]! & 4095) * HIDDEN_UNITS;
      const count = inputs[index]! >> 12;
      for (let unit = 0; unit < HIDDEN_UNITS; unit++)
        accumulators[unit]! += count * rows[row + unit]!;
    }
    let total = 0;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      total += outputOf(unit, accumulators[unit]!) * this.#outputs.values[head + unit]!;
    }
    return total;
  }

  #learn({ situation, inputs }: ValueSample, error: number): void {
    const gradients = this.#accumulators;
    const rowGradients = this.#rowGradients;
    for (let unit = 0, head = situation * HIDDEN_UNITS; unit < HIDDEN_UNITS; unit++, head++) {
      const accumulator = this.#accumulators[unit]!;
      this.#outputs.gradients[head]! += error * outputOf(unit, accumulator);
      gradients[unit] =
        error * this.#outputs.values[head]! * (unit === 0 ? 1 : 2 * Math.max(0, accumulator));
      this.#biases.gradients[head]! += gradients[unit]!;
    }
    for (let index = 0; index < inputs.length; index++) {
      const row = (inputs[index]! & 4095) * HIDDEN_UNITS;
      const count = inputs[index]! >> 12;
      for (let unit = 0; unit < HIDDEN_UNITS; unit++)
        rowGradients[row + unit]! += count * gradients[unit]!;
    }
  }
}

function outputOf(unit: number, accumulator: number): number {
  return unit === 0 ? accumulator : accumulator * Math.max(0, accumulator);
}
