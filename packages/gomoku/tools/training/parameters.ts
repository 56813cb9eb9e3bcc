/* oxlint-disable typescript/no-non-null-assertion -- Typed arrays are indexed within known bounds. */
import { WEIGHT_SCALE } from '../../src/engine/weights.js';

const MOMENTUM = 0.9;
const VARIANCE_DECAY = 0.998;
/** Keeps a weight that is hardly ever seen from taking full-sized steps on noise. */
const EPSILON = 0.1;

/** A table of weights that is fitted by Adam, with weight decay. */
export class Parameters {
  readonly values: Float64Array;
  /** The loss's gradient by each weight, summed over a batch. */
  readonly gradients: Float64Array;
  /** Each weight's share of the learning rate. */
  readonly rateScales: Float64Array;
  readonly #momenta: Float64Array;
  readonly #variances: Float64Array;
  #steps = 0;

  constructor(length: number, initial: (index: number) => number = () => 0) {
    this.values = new Float64Array(length).map((_, index) => initial(index));
    this.gradients = new Float64Array(length);
    this.rateScales = new Float64Array(length).fill(1);
    this.#momenta = new Float64Array(length);
    this.#variances = new Float64Array(length);
  }

  /** Takes a step down the gradients, and clears them. */
  step(rate: number, weightDecay: number): void {
    const { values, gradients } = this;
    const biasCorrection = 1 - VARIANCE_DECAY ** ++this.#steps;
    for (let index = 0; index < values.length; index++) {
      const gradient = gradients[index]! + weightDecay * values[index]!;
      const momentum = MOMENTUM * this.#momenta[index]! + (1 - MOMENTUM) * gradient;
      const variance =
        VARIANCE_DECAY * this.#variances[index]! + (1 - VARIANCE_DECAY) * gradient * gradient;
      this.#momenta[index] = momentum;
      this.#variances[index] = variance;
      values[index]! -=
        (rate * this.rateScales[index]! * momentum) /
        (Math.sqrt(variance / biasCorrection) + EPSILON);
    }
    gradients.fill(0);
  }

  /** Adds gradients by combination to those of each combination's terms, and clears them. */
  backpropagate(byCombination: Float64Array, terms: readonly number[][]): void {
    const columns = byCombination.length / terms.length;
    for (let combination = 0; combination < terms.length; combination++) {
      for (let column = 0; column < columns; column++) {
        const gradient = byCombination[combination * columns + column]!;
        if (gradient === 0) continue;
        for (const term of terms[combination]!)
          this.gradients[term * columns + column]! += gradient;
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
  /** The loss on a sample. If `learns`, its gradients are noted for the next step. */
  loss(sample: Sample, learns: boolean): number;
  /** Steps at a share, from 0 to 1, of the full rate. The batch is `portion` of all samples. */
  step(schedule: number, portion: number): void;
}
