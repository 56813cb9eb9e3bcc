import { checkInteger, wrongType } from './checks.js';

/** What a random sequence is made from. A number is the same seed as its decimal text. */
export type Seed = string | number;

/** A repeatable source of random numbers. Not for secrets. */
export interface Random {
  /** A fraction from 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from 0 up to, but not including, `bound`. Each is equally likely. */
  below(bound: number): number;
  /** A copy of the items in random order. */
  shuffle<Item>(items: Iterable<Item>): Item[];
}

const RANGE = 2 ** 32;
/** Below this bound, a 32-bit draw times the bound is exact in a double. */
const EXACT_PRODUCT_BOUND = 2 ** 21;
/** Rounds after which seeds that differ in one bit share nothing visible. */
const WARM_UP_ROUNDS = 16;

/** Chris Doty-Humphrey's small fast counting generator, sfc32. */
class Sfc32 implements Random {
  // Doubles would be boxed as fields; a typed array keeps the state in plain 32-bit words.
  readonly #state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);

  constructor(seed: string) {
    for (let index = 0; index < seed.length; index++) {
      this.#state[0]! ^= Math.imul(seed.charCodeAt(index) + 1, 0x9e3779b1);
      this.#next();
      this.#next();
    }
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.#next();
  }

  #next(): number {
    const state = this.#state;
    const second = state[1]!;
    const third = state[2]!;
    const result = (state[0]! + second + state[3]!++) | 0;
    state[0] = second ^ (second >>> 9);
    state[1] = third + (third << 3);
    state[2] = ((third << 21) | (third >>> 11)) + result;
    return result;
  }

  fraction(): number {
    return (this.#next() >>> 0) / RANGE;
  }

  below(bound: number): number {
    if (typeof bound !== 'number' || bound >>> 0 !== bound || bound === 0) {
      checkInteger('bound', bound, 1, RANGE - 1);
    }
    // Draws that would make some results likelier than others are thrown away.
    for (;;) {
      const draw = this.#next() >>> 0;
      if (bound > EXACT_PRODUCT_BOUND) {
        if (draw >= RANGE % bound) return draw % bound;
      } else {
        // Lemire's method, which nearly always avoids a division.
        const low = Math.imul(draw, bound) >>> 0;
        if (low >= bound || low >= RANGE % bound) return ((draw * bound) / RANGE) | 0;
      }
    }
  }

  shuffle<Item>(items: Iterable<Item>): Item[] {
    if (!(Symbol.iterator in Object(items))) throw wrongType('items', items, 'an iterable');
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
    }
    return shuffled;
  }
}

/** Throws an `InputError` unless the value is a {@link Seed}. */
export function checkSeed(field: string, value: unknown): void {
  if (typeof value === 'string' || Number.isFinite(value)) return;
  throw wrongType(field, value, 'a string or a finite number');
}

/** A generator whose sequence depends on the seed alone, on every platform and in every release. */
export function createRandom(seed: Seed): Random {
  checkSeed('seed', seed);
  return new Sfc32(String(seed));
}
