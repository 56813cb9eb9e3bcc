/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays are indexed within known bounds. */
import { WEIGHT_SCALE } from '../../src/engine/weights.js';

const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.998;
/** Keeps a weight that is hardly ever seen from taking full-sized steps on noise. */
const DAMPING = 0.1;

/** A table of weights that is fitted by Adam, with a pull towards zero. */
export class Parameters {
  readonly values: Float64Array;
  /** The loss's slope by each weight, summed over a batch. */
  readonly slopes: Float64Array;
  /** Each weight's share of the learning rate. */
  readonly shares: Float64Array;
  readonly #momenta: Float64Array;
  readonly #variances: Float64Array;
  #steps = 0;

  constructor(length: number, initial: (index: number) => number = () => 0) {
    this.values = new Float64Array(length).map((_, index) => initial(index));
    this.slopes = new Float64Array(length);
    this.shares = new Float64Array(length).fill(1);
    this.#momenta = new Float64Array(length);
    this.#variances = new Float64Array(length);
  }

  /** Takes a step down the slopes, and clears them. */
  step(rate: number, pull: number): void {
    const { values, slopes } = this;
    const warmth = 1 - VARIANCE_MEMORY ** ++this.#steps;
    for (let index = 0; index < values.length; index++) {
      const slope = slopes[index]! + pull * values[index]!;
      const momentum = MOMENTUM * this.#momenta[index]! + (1 - MOMENTUM) * slope;
      const variance =
        VARIANCE_MEMORY * this.#variances[index]! + (1 - VARIANCE_MEMORY) * slope * slope;
      this.#momenta[index] = momentum;
      this.#variances[index] = variance;
      values[index]! -=
        (rate * this.shares[index]! * momentum) / (Math.sqrt(variance / warmth) + DAMPING);
    }
    slopes.fill(0);
  }

  /** Adds slopes by combination to those of each combination's terms, and clears them. */
  spread(byCombination: Float64Array, terms: readonly number[][]): void {
    const columns = byCombination.length / terms.length;
    for (let combination = 0; combination < terms.length; combination++) {
      for (let column = 0; column < columns; column++) {
        const slope = byCombination[combination * columns + column]!;
        if (slope === 0) continue;
        for (const term of terms[combination]!) this.slopes[term * columns + column]! += slope;
      }
    }
    byCombination.fill(0);
  }

  rounded(): number[] {
    return Array.from(this.values, (value) => Math.round(value * WEIGHT_SCALE) + 0);
  }
}

/** Something with weights to fit to one kind of sample. */
export interface Model<Sample> {
  /** Gets ready for a batch. */
  prepare(): void;
  /** The loss on a sample. If `learns`, its slopes are noted for the next step. */
  loss(sample: Sample, learns: boolean): number;
  /** Steps at a share, from 0 to 1, of the full rate. The batch is `portion` of all samples. */
  step(pace: number, portion: number): void;
}
