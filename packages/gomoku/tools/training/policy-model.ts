/* oxlint-disable typescript/no-non-null-assertion -- Typed arrays are indexed within known bounds. */
import { COMBINATIONS } from '../../src/engine/patterns.js';
import { SITUATIONS } from '../../src/engine/tactics.js';
import {
  combinationShapes,
  TOP_SHAPES,
  OFFSETS,
  sumTerms,
  TERMS,
  termsOf,
  POLICY_COLUMNS,
  type Weights,
} from '../../src/engine/weights.js';
import { Parameters, type Model } from './parameters.js';
import type { PolicySample } from './samples.js';

const RATE = 0.03;
const WEIGHT_DECAY = 4;
/** How many weights add up to one move's policy score. */
const PARTS = 5;

/** The engine's `Policy`, in a form that can learn. Its loss is the chosen move's surprisal. */
export class PolicyModel implements Model<PolicySample> {
  readonly #terms = combinationShapes().map(termsOf);
  readonly #topShapes = Int32Array.from(combinationShapes(), (shapes) => shapes[0]!);
  readonly #policyWeights = new Parameters(TERMS * POLICY_COLUMNS);
  readonly #interactions = new Parameters(SITUATIONS * TOP_SHAPES * TOP_SHAPES);
  readonly #counterMoves = new Parameters(SITUATIONS * TOP_SHAPES * OFFSETS);
  readonly #followUps = new Parameters(SITUATIONS * TOP_SHAPES * OFFSETS);
  readonly #rowGradients = new Float64Array(COMBINATIONS * POLICY_COLUMNS);
  readonly #odds = new Float64Array(512);
  readonly #parts = new Int32Array(512 * PARTS);
  #rows: Float64Array = new Float64Array(0);

  prepare(): void {
    this.#rows = sumTerms(this.#policyWeights.values, this.#terms);
  }

  loss({ situation, moves, chosen }: PolicySample, learns: boolean): number {
    const odds = this.#odds;
    let total = 0;
    for (let index = 0; index < moves.length; index++) {
      total += odds[index] = Math.exp(this.#policyScore(situation, moves[index]!, index * PARTS));
    }
    for (let index = 0; learns && index < moves.length; index++) {
      this.#learn(index * PARTS, odds[index]! / total - Number(index === chosen));
    }
    return Math.log(total / odds[chosen]!);
  }

  step(schedule: number, portion: number): void {
    this.#policyWeights.backpropagate(this.#rowGradients, this.#terms);
    for (const table of [
      this.#policyWeights,
      this.#interactions,
      this.#counterMoves,
      this.#followUps,
    ]) {
      table.step(schedule * RATE, WEIGHT_DECAY * portion);
    }
  }

  weights(): Pick<Weights, 'policyWeights' | 'interactions' | 'counterMoves' | 'followUps'> {
    return {
      policyWeights: this.#policyWeights.rounded(),
      interactions: this.#interactions.rounded(),
      counterMoves: this.#counterMoves.rounded(),
      followUps: this.#followUps.rounded(),
    };
  }

  /** Also notes, from `first` on, which weights were used. */
  #policyScore(situation: number, move: number, first: number): number {
    const parts = this.#parts;
    const own = move & 2047;
    const other = (move >> 11) & 2047;
    const ownShape = situation * TOP_SHAPES + this.#topShapes[own]!;
    const otherShape = situation * TOP_SHAPES + this.#topShapes[other]!;
    parts[first] = own * POLICY_COLUMNS + 2 * situation;
    parts[first + 1] = other * POLICY_COLUMNS + 2 * situation + 1;
    parts[first + 2] = ownShape * TOP_SHAPES + this.#topShapes[other]!;
    parts[first + 3] = ownShape * OFFSETS + ((move >> 22) & 31);
    parts[first + 4] = otherShape * OFFSETS + (move >>> 27);
    return (
      this.#rows[parts[first]]! +
      this.#rows[parts[first + 1]!]! +
      this.#interactions.values[parts[first + 2]!]! +
      this.#followUps.values[parts[first + 3]!]! +
      this.#counterMoves.values[parts[first + 4]!]!
    );
  }

  #learn(first: number, error: number): void {
    const parts = this.#parts;
    this.#rowGradients[parts[first]!]! += error;
    this.#rowGradients[parts[first + 1]!]! += error;
    this.#interactions.gradients[parts[first + 2]!]! += error;
    this.#followUps.gradients[parts[first + 3]!]! += error;
    this.#counterMoves.gradients[parts[first + 4]!]! += error;
  }
}
