/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays are indexed within known bounds. */
import { COMBINATIONS } from '../../src/engine/patterns.js';
import { SITUATIONS } from '../../src/engine/tactics.js';
import {
  combinationShapes,
  GRADES,
  OFFSETS,
  sumTerms,
  TERMS,
  termsOf,
  URGE_COLUMNS,
  type Weights,
} from '../../src/engine/weights.js';
import { Parameters, type Model } from './parameters.js';
import type { ChoiceSample } from './samples.js';

const RATE = 0.03;
const PULL = 4;
/** How many weights add up to one move's promise. */
const PARTS = 5;

/** The engine's `Policy`, in a form that can learn. Its loss is the chosen move's surprisal. */
export class ChoiceModel implements Model<ChoiceSample> {
  readonly #terms = combinationShapes().map(termsOf);
  readonly #grades = Int32Array.from(combinationShapes(), (shapes) => shapes[0]!);
  readonly #urges = new Parameters(TERMS * URGE_COLUMNS);
  readonly #crossings = new Parameters(SITUATIONS * GRADES * GRADES);
  readonly #replies = new Parameters(SITUATIONS * GRADES * OFFSETS);
  readonly #followUps = new Parameters(SITUATIONS * GRADES * OFFSETS);
  readonly #rowSlopes = new Float64Array(COMBINATIONS * URGE_COLUMNS);
  readonly #odds = new Float64Array(512);
  readonly #parts = new Int32Array(512 * PARTS);
  #rows: Float64Array = new Float64Array(0);

  prepare(): void {
    this.#rows = sumTerms(this.#urges.values, this.#terms);
  }

  loss({ situation, moves, chosen }: ChoiceSample, learns: boolean): number {
    const odds = this.#odds;
    let total = 0;
    for (let index = 0; index < moves.length; index++) {
      total += odds[index] = Math.exp(this.#promise(situation, moves[index]!, index * PARTS));
    }
    for (let index = 0; learns && index < moves.length; index++) {
      this.#learn(index * PARTS, odds[index]! / total - Number(index === chosen));
    }
    return Math.log(total / odds[chosen]!);
  }

  step(pace: number, portion: number): void {
    this.#urges.spread(this.#rowSlopes, this.#terms);
    for (const table of [this.#urges, this.#crossings, this.#replies, this.#followUps]) {
      table.step(pace * RATE, PULL * portion);
    }
  }

  weights(): Pick<Weights, 'urges' | 'crossings' | 'replies' | 'followUps'> {
    return {
      urges: this.#urges.rounded(),
      crossings: this.#crossings.rounded(),
      replies: this.#replies.rounded(),
      followUps: this.#followUps.rounded(),
    };
  }

  /** Also notes, from `first` on, which weights were used. */
  #promise(situation: number, move: number, first: number): number {
    const parts = this.#parts;
    const own = move & 2047;
    const other = (move >> 11) & 2047;
    const ownGrade = situation * GRADES + this.#grades[own]!;
    const otherGrade = situation * GRADES + this.#grades[other]!;
    parts[first] = own * URGE_COLUMNS + 2 * situation;
    parts[first + 1] = other * URGE_COLUMNS + 2 * situation + 1;
    parts[first + 2] = ownGrade * GRADES + this.#grades[other]!;
    parts[first + 3] = ownGrade * OFFSETS + ((move >> 22) & 31);
    parts[first + 4] = otherGrade * OFFSETS + (move >>> 27);
    return (
      this.#rows[parts[first]]! +
      this.#rows[parts[first + 1]!]! +
      this.#crossings.values[parts[first + 2]!]! +
      this.#followUps.values[parts[first + 3]!]! +
      this.#replies.values[parts[first + 4]!]!
    );
  }

  #learn(first: number, error: number): void {
    const parts = this.#parts;
    this.#rowSlopes[parts[first]!]! += error;
    this.#rowSlopes[parts[first + 1]!]! += error;
    this.#crossings.slopes[parts[first + 2]!]! += error;
    this.#followUps.slopes[parts[first + 3]!]! += error;
    this.#replies.slopes[parts[first + 4]!]! += error;
  }
}
