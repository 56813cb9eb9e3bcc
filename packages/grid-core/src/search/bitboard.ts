import { PASSABLE, type Terrain } from './terrain.js';

/**
 * A board's rows, or its columns, at one bit a cell, so that a straight run crosses 32 cells at a
 * time. A run stops at a wall or at a jump point: a cell beside a corner, where a shortest path may
 * have to turn. A scanline is a row or a column. Scanlines, and positions along them, are counted
 * from 0 like a point's x and y. A run's `way` is 1 towards higher positions, and -1 towards lower
 * ones.
 */
export class Bitboard {
  readonly #terrain: Terrain;
  readonly #count: number;
  readonly #length: number;
  /** How a terrain index changes along a scanline, and from one scanline to the next. */
  readonly #along: number;
  readonly #across: number;
  /**
   * Each scanline has a word of walls after it, and a scanline of walls lies on each side of the
   * board.
   */
  readonly #wordsPerScanline: number;
  readonly #free: Int32Array;
  /** Where runs stop: all the words for way 1, then all those for way -1. */
  readonly #stops: Int32Array;
  /** The cells from which a run ends at a jump point, laid out like the stops. */
  readonly #toJumpPoint: Int32Array;

  constructor(terrain: Terrain, kind: 'rows' | 'columns') {
    const { width, height, stride } = terrain;
    this.#terrain = terrain;
    this.#count = kind === 'rows' ? height : width;
    this.#length = kind === 'rows' ? width : height;
    this.#along = kind === 'rows' ? 1 : stride;
    this.#across = kind === 'rows' ? stride : 1;
    this.#wordsPerScanline = Math.ceil(this.#length / 32) + 1;
    this.#free = new Int32Array(this.#wordAt(this.#count + 1, 0));
    this.#stops = new Int32Array(2 * this.#free.length).fill(-1);
    this.#toJumpPoint = new Int32Array(2 * this.#free.length);
    for (let scanline = 0; scanline < this.#count; scanline++) this.#read(scanline);
    for (let scanline = 0; scanline < this.#count; scanline++) this.#mark(scanline);
  }

  /** Whether a run ends at a jump point. Most end at a wall, and this spares measuring them. */
  endsAtJumpPoint(scanline: number, from: number, way: number): boolean {
    return ((this.#toJumpPoint[this.#wordAt(scanline, from) + this.#half(way)]! >> from) & 1) === 1;
  }

  /** How many steps a run takes to the jump point or into the wall that ends it. */
  measure(scanline: number, from: number, way: number): number {
    const stops = this.#stops;
    const first = this.#wordAt(scanline, from) + this.#half(way);
    let word = first;
    // A shift counts modulo 32, which picks the position's bit within its word.
    let bits = stops[word]! & (way > 0 ? -2 << from : ~(-1 << from));
    while (bits === 0) bits = stops[(word += way)]!;
    const bit = 31 - Math.clz32(way > 0 ? bits & -bits : bits);
    return way * (((word - first) << 5) + bit - (from & 31));
  }

  /** Catches up with a cell that has changed. */
  repair(scanline: number, position: number, isFree: boolean): void {
    const word = this.#wordAt(scanline, position);
    this.#free[word] = (this.#free[word]! & ~(1 << position)) | (Number(isFree) << position);
    const last = Math.min(scanline + 1, this.#count - 1);
    for (let near = Math.max(scanline - 1, 0); near <= last; near++) this.#mark(near);
  }

  #wordAt(scanline: number, position: number): number {
    return (scanline + 1) * this.#wordsPerScanline + 1 + (position >> 5);
  }

  #half(way: number): number {
    return way > 0 ? 0 : this.#free.length;
  }

  #read(scanline: number): void {
    const { flags } = this.#terrain;
    const along = this.#along;
    let index = this.#terrain.indexOf({ x: 0, y: 0 }) + scanline * this.#across;
    for (let position = 0; position < this.#length; position += 32) {
      const count = Math.min(32, this.#length - position);
      let bits = 0;
      for (let bit = 0; bit < count; bit++, index += along) {
        bits |= Number(flags[index]! >= PASSABLE) << bit;
      }
      this.#free[this.#wordAt(scanline, position)] = bits;
    }
  }

  #mark(scanline: number): void {
    const free = this.#free;
    const first = this.#wordAt(scanline, 0);
    const last = this.#wordAt(scanline, this.#length - 1);
    for (let way = -1; way <= 1; way += 2) {
      const half = this.#half(way);
      // Against the way, since what a run finds depends on the words ahead of it.
      let enteredAhead = 0;
      for (let word = way > 0 ? last : first; word >= first && word <= last; word -= way) {
        const corners =
          this.#corners(word - this.#wordsPerScanline, way) |
          this.#corners(word + this.#wordsPerScanline, way);
        const entered = fillBack(free[word]! & corners, free[word]! & ~corners, enteredAhead, way);
        this.#stops[word + half] = ~free[word]! | corners;
        this.#toJumpPoint[word + half] = lookAhead(entered, enteredAhead, way);
        enteredAhead = entered;
      }
    }
  }

  /** Where a wall in a word ends. A path that may cut its corner turns one cell sooner. */
  #corners(word: number, way: number): number {
    const free = this.#free;
    return this.#terrain.cutsCorners
      ? lookAhead(free[word]!, free[word + way]!, way) & ~free[word]!
      : free[word]! & ~lookAhead(free[word]!, free[word - way]!, -way);
  }
}

/** A word in which each cell has the bit of the next cell, which may lie in the next word. */
function lookAhead(bits: number, nextWord: number, way: number): number {
  return way > 0 ? (bits >>> 1) | (nextWord << 31) : (bits << 1) | (nextWord >>> 31);
}

/** Spreads bits against a way through open cells, twice as far each round: a Kogge–Stone fill. */
function fillBack(sources: number, open: number, nextWord: number, way: number): number {
  let filled = sources | (open & lookAhead(0, nextWord, way));
  let through = open;
  for (let shift = 1; shift < 32; shift *= 2) {
    filled |= through & (way > 0 ? filled >>> shift : filled << shift);
    through &= way > 0 ? through >>> shift : through << shift;
  }
  return filled;
}
