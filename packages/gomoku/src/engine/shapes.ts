import { FIVE } from '../board.js';
import { winsWithOverline, type Colour, type Rule } from '../rule.js';

/*
 * A shape is what a stone would make along one line. Each is one stone short of the shape named in
 * its comment, and a "wide" one has more points on which to add that stone.
 */
/** No five can pass through the stone. */
const DEAD = 0;
/** Short of a two. */
const ONE = 1;
/** Short of an open two. */
const OPEN_ONE = 2;
const WIDE_OPEN_ONE = 3;
/** Short of a three. */
export const TWO = 4;
/** Short of an open three. */
export const OPEN_TWO = 5;
const WIDE_OPEN_TWO = 6;
const WIDEST_OPEN_TWO = 7;
/** Short of a four. */
export const THREE = 8;
const WIDE_THREE = 9;
/** Short of an open four. */
export const OPEN_THREE = 10;
export const WIDE_OPEN_THREE = 11;
/** Short of five, on one point. */
export const FOUR = 12;
/** Short of five, on either of two points. */
export const OPEN_FOUR = 13;
/** An overline or two fours in one line, for Black in renju alone. */
export const FOUL = 14;
export const WIN = 15;

const UNKNOWN = 255;
const OWN = 1;
const BLOCKED = 2;

/** The shapes of both colours on the middle cell of every stretch of line, under one rule. */
export interface ShapeTable {
  /** How far to each side a stone matters. One more cell is needed to tell five from six. */
  readonly reach: number;
  /**
   * Black's shape in the low four bits and White's in the high four. The index holds a bit a cell
   * for the black stones and, above those, for the white ones. A cell off the board sets both.
   */
  readonly shapes: Uint8Array;
}

export function createShapeTable(rule: Rule): ShapeTable {
  const reach = rule === 'freestyle' ? FIVE - 1 : FIVE;
  const width = 2 * reach + 1;
  const black = new Classifier(rule, 'black', reach);
  const white = rule === 'renju' ? new Classifier(rule, 'white', reach) : black;
  const shapes = new Uint8Array(1 << (2 * width));
  const lower = halfLines(reach, -1);
  for (const upper of halfLines(reach, 1)) {
    for (const { bits, blackKey, whiteKey } of lower) {
      shapes[bits | upper.bits] =
        black.shapeOf(blackKey + upper.blackKey) | (white.shapeOf(whiteKey + upper.whiteKey) << 4);
    }
  }
  return { reach, shapes };
}

/** The cells on one side of the middle, as part of a table index and of each colour's key. */
interface HalfLine {
  readonly bits: number;
  readonly blackKey: number;
  readonly whiteKey: number;
}

/** Every way to fill one side with stones and gaps, up to an edge of the board or without one. */
function halfLines(reach: number, side: number): HalfLine[] {
  let halves: HalfLine[] = [{ bits: 0, blackKey: 0, whiteKey: 0 }];
  let offBoard = halves[0]!;
  for (let distance = reach; distance > 0; distance--) {
    const blackBit = 1 << (reach + side * distance);
    const whiteBit = blackBit << (2 * reach + 1);
    const place = 3 ** slotOf(reach, side * distance);
    const add = (half: HalfLine, bits: number, forBlack: number, forWhite: number): HalfLine => ({
      bits: half.bits | bits,
      blackKey: half.blackKey + forBlack * place,
      whiteKey: half.whiteKey + forWhite * place,
    });
    offBoard = add(offBoard, blackBit | whiteBit, BLOCKED, BLOCKED);
    halves = halves.flatMap((half) => [
      half,
      add(half, blackBit, OWN, BLOCKED),
      add(half, whiteBit, BLOCKED, OWN),
    ]);
    halves.push(offBoard);
  }
  return halves;
}

function slotOf(reach: number, offset: number): number {
  return offset < 0 ? reach + offset : reach + offset - 1;
}

/** Works out one colour's shapes. A key has a base-3 digit for each cell but the middle one. */
class Classifier {
  readonly #known: Uint8Array;
  readonly #places: Int32Array;
  readonly #reach: number;
  readonly #overline: number;

  constructor(rule: Rule, colour: Colour, reach: number) {
    this.#known = new Uint8Array(3 ** (2 * reach)).fill(UNKNOWN);
    this.#places = Int32Array.from({ length: 2 * reach }, (_, slot) => 3 ** slot);
    this.#reach = reach;
    this.#overline = winsWithOverline(rule, colour) ? WIN : rule === 'renju' ? FOUL : DEAD;
  }

  shapeOf(key: number): number {
    const known = this.#known[key]!;
    return known === UNKNOWN ? (this.#known[key] = this.#classify(key)) : known;
  }

  #classify(key: number): number {
    const run = this.#middleRun(key);
    if (run >= FIVE) return run === FIVE ? WIN : this.#overline;
    let best = DEAD;
    let ways = 0;
    const places = this.#places;
    for (let slot = 0, rest = key; slot < places.length; slot++, rest = (rest / 3) | 0) {
      if (rest % 3 !== 0) continue;
      const shape = shortOf(this.shapeOf(key + OWN * places[slot]!));
      if (shape > best) ways = 0;
      if (shape >= best) ways++;
      best = Math.max(best, shape);
    }
    const isSplit = best === FOUR && ways > 1 && run < FIVE - 1;
    return isSplit && this.#overline === FOUL ? FOUL : widened(best, ways);
  }

  #digit(key: number, slot: number): number {
    return ((key / this.#places[slot]!) | 0) % 3;
  }

  #middleRun(key: number): number {
    const reach = this.#reach;
    let run = 1;
    for (let slot = reach - 1; slot >= 0 && this.#digit(key, slot) === OWN; slot--) run++;
    for (let slot = reach; slot < 2 * reach && this.#digit(key, slot) === OWN; slot++) run++;
    return run;
  }
}

/** The narrowest shape that one stone turns into this one. */
function shortOf(shape: number): number {
  if (shape === WIN) return FOUR;
  if (shape === FOUL) return DEAD;
  if (shape === OPEN_FOUR) return OPEN_THREE;
  if (shape === FOUR) return THREE;
  if (shape >= OPEN_THREE) return OPEN_TWO;
  if (shape >= THREE) return TWO;
  if (shape >= OPEN_TWO) return OPEN_ONE;
  return shape === TWO ? ONE : DEAD;
}

function widened(shape: number, ways: number): number {
  if (shape === FOUR && ways > 1) return OPEN_FOUR;
  if (shape === OPEN_THREE && ways > 1) return WIDE_OPEN_THREE;
  if (shape === THREE && ways > 2) return WIDE_THREE;
  if (shape === OPEN_TWO && ways > 2) return ways > 3 ? WIDEST_OPEN_TWO : WIDE_OPEN_TWO;
  return shape === OPEN_ONE && ways > 4 ? WIDE_OPEN_ONE : shape;
}
