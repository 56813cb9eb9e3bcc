/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays are indexed within known bounds. */
import type { Random } from '@grid-games/grid-core';
import { COMBINATIONS } from '../../src/engine/patterns.js';
import { SITUATIONS } from '../../src/engine/tactics.js';
import {
  combinationShapes,
  LANES,
  sumTerms,
  TERMS,
  termsOf,
  type Weights,
} from '../../src/engine/weights.js';
import { Parameters, type Model } from './parameters.js';
import type { ValueSample } from './samples.js';

const LANE_RATE = 0.025;
const BIAS_RATE = 0.01;
const OUTPUT_RATE = 0.002;
const PULL = 20;
const FIRST_SPREAD = 0.05;
/** How many samples are looked at to learn how common each term is. */
const SURVEY_SIZE = 2000;
/** Small outputs make for large lanes, which lose less when they are rounded. */
const FIRST_OUTPUT = 0.25;

/** The engine's `Evaluation`, in a form that can learn. Its loss is the excess cross-entropy. */
export class ValueModel implements Model<ValueSample> {
  readonly #terms = combinationShapes().map(termsOf);
  readonly #lanes: Parameters;
  readonly #biases = new Parameters(SITUATIONS * LANES);
  readonly #outputs = new Parameters(SITUATIONS * LANES, (index) =>
    index % 2 === 0 ? FIRST_OUTPUT : -FIRST_OUTPUT,
  );
  readonly #rowSlopes = new Float64Array(COMBINATIONS * 2 * LANES);
  readonly #sums = new Float64Array(LANES);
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
    const shareOf = (index: number): number => 1 / (1 + counts[Math.floor(index / (2 * LANES))]!);
    const draw = (index: number): number =>
      shareOf(index) * FIRST_SPREAD * (random.fraction() - 0.5);
    this.#lanes = new Parameters(TERMS * 2 * LANES, draw);
    this.#lanes.shares.set(this.#lanes.shares.map((_, index) => shareOf(index)));
  }

  prepare(): void {
    this.#rows = sumTerms(this.#lanes.values, this.#terms);
  }

  loss(sample: ValueSample, learns: boolean): number {
    const { target } = sample;
    const chance = 1 / (1 + Math.exp(-this.#logOdds(sample)));
    if (learns) this.#learn(sample, chance - target);
    const surprise = (wanted: number, given: number): number =>
      wanted > 0 ? wanted * Math.log(wanted / Math.max(given, 1e-9)) : 0;
    return surprise(target, chance) + surprise(1 - target, 1 - chance);
  }

  step(pace: number, portion: number): void {
    this.#lanes.spread(this.#rowSlopes, this.#terms);
    this.#lanes.step(pace * LANE_RATE, PULL * portion);
    this.#biases.step(pace * BIAS_RATE, 0);
    this.#outputs.step(pace * OUTPUT_RATE, PULL * portion);
  }

  weights(): Pick<Weights, 'lanes' | 'biases' | 'outputs'> {
    const lanes = this.#lanes.rounded();
    return { lanes, biases: this.#biases.rounded(), outputs: this.#outputs.rounded() };
  }

  #logOdds({ situation, inputs }: ValueSample): number {
    const rows = this.#rows;
    const sums = this.#sums;
    const head = situation * LANES;
    for (let lane = 0; lane < LANES; lane++) sums[lane] = this.#biases.values[head + lane]!;
    for (let index = 0; index < inputs.length; index++) {
      const row = (inputs[index]! & 4095) * LANES;
      const count = inputs[index]! >> 12;
      for (let lane = 0; lane < LANES; lane++) sums[lane]! += count * rows[row + lane]!;
    }
    let total = 0;
    for (let lane = 0; lane < LANES; lane++) {
      total += outputOf(lane, sums[lane]!) * this.#outputs.values[head + lane]!;
    }
    return total;
  }

  #learn({ situation, inputs }: ValueSample, error: number): void {
    const slopes = this.#sums;
    const rowSlopes = this.#rowSlopes;
    for (let lane = 0, head = situation * LANES; lane < LANES; lane++, head++) {
      const sum = this.#sums[lane]!;
      this.#outputs.slopes[head]! += error * outputOf(lane, sum);
      slopes[lane] = error * this.#outputs.values[head]! * (lane === 0 ? 1 : 2 * Math.max(0, sum));
      this.#biases.slopes[head]! += slopes[lane]!;
    }
    for (let index = 0; index < inputs.length; index++) {
      const row = (inputs[index]! & 4095) * LANES;
      const count = inputs[index]! >> 12;
      for (let lane = 0; lane < LANES; lane++) rowSlopes[row + lane]! += count * slopes[lane]!;
    }
  }
}

function outputOf(lane: number, sum: number): number {
  return lane === 0 ? sum : sum * Math.max(0, sum);
}
