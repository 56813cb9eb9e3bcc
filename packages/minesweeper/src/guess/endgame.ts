import { createRandom } from '@grid-games/grid-core';
import type { Budget } from '../solver/budget.js';
import type { Knowledge } from '../solver/knowledge.js';

/** What a cell shows in a layout where it is a mine. */
const SHOWS_MINE = 9;
const NODE_COST = 40;
/** A move is ranked by one number: the layouts it survives, above the index of its cell. */
const CELL_BITS = 8;
const CELL_MASK = (1 << CELL_BITS) - 1;

/**
 * Searches every way a game can go. A state is the set of layouts that fit what has been seen, and
 * its value is the number of them that perfect play wins.
 */
class Endgame {
  /** The best first move found so far. */
  bestCell = 0;
  readonly #count: number;
  readonly #budget: Budget;
  /** For each cell, what it shows in each layout, not counting mines that are known. */
  readonly #shows: Uint8Array;
  /**
   * Zobrist hashing: a set's key is the sum of its layouts' random keys, and keeps some 50 bits.
   */
  readonly #keys: Float64Array;
  /** The value of each set that was searched or, negated, an upper bound on it. */
  readonly #transpositions = new Map<number, number>();
  /** The sets in hand, as runs of layout numbers. Each guess lays its sets above the last. */
  readonly #stack: Uint16Array;

  constructor(shows: Uint8Array, count: number, budget: Budget) {
    const random = createRandom('endgame');
    this.#count = count;
    this.#budget = budget;
    this.#shows = shows;
    this.#keys = new Float64Array(count);
    this.#stack = new Uint16Array(shows.length + 2 * count);
    for (let layout = 0; layout < count; layout++) {
      this.#keys[layout] = random.fraction() + random.below(2 ** 20);
      this.#stack[layout] = layout;
    }
  }

  /**
   * The value of a set if that is above `alpha`, and otherwise an upper bound no higher than
   * `alpha`. The set runs from `start` to `end` on the stack, which is free from `top` on.
   */
  wins(start: number, end: number, cells: readonly number[], alpha: number, top: number): number {
    const size = end - start;
    if (size === 1 || size <= alpha) return size;
    const stack = this.#stack;
    let key = 0;
    for (let place = start; place < end; place++) key += this.#keys[stack[place]!]!;
    const known = size > 2 ? this.#transpositions.get(key) : undefined;
    if (known !== undefined && (known > 0 || -known <= alpha)) return Math.abs(known);
    const value = this.#search(start, end, cells, alpha, top);
    if (size > 2) this.#transpositions.set(key, value > alpha ? value : -value);
    return value;
  }

  #search(
    start: number,
    end: number,
    cells: readonly number[],
    alpha: number,
    top: number,
  ): number {
    const stack = this.#stack;
    const shows = this.#shows;
    const size = end - start;
    const moves: number[] = [];
    this.#budget.left -= NODE_COST;
    for (const cell of cells) {
      const row = cell * this.#count;
      let seen = 0;
      let mines = 0;
      for (let place = start; place < end; place++) {
        const shown = shows[row + stack[place]!]!;
        seen |= 1 << shown;
        // One for a mine and zero for a number, with no branch to mispredict.
        mines += (shown + 16 - SHOWS_MINE) >> 4;
      }
      this.#budget.left -= size;
      const numbers = seen & ~(1 << SHOWS_MINE);
      // A cell that can show only one number teaches nothing, now or later.
      if ((numbers & (numbers - 1)) === 0) continue;
      if (mines === 0) return this.#open(cell, start, end, cells, alpha, top);
      const move = ((size - mines) << CELL_BITS) | cell;
      let place = moves.length;
      for (; place > 0 && moves[place - 1]! < move; place--) moves[place] = moves[place - 1]!;
      moves[place] = move;
    }
    const living = moves.map((move) => move & CELL_MASK);
    let best = Math.max(alpha, 1);
    for (const move of moves) {
      if (move >> CELL_BITS <= best || this.#budget.left < 0) break;
      const value = this.#open(move & CELL_MASK, start, end, living, best, top);
      if (value <= best) continue;
      best = value;
      if (size === this.#count) this.bestCell = move & CELL_MASK;
    }
    return best;
  }

  /** Like `wins`, when a given cell is opened first. */
  #open(
    cell: number,
    start: number,
    end: number,
    cells: readonly number[],
    alpha: number,
    top: number,
  ): number {
    const stack = this.#stack;
    const shows = this.#shows;
    const row = cell * this.#count;
    const next = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let place = start; place < end; place++) next[shows[row + stack[place]!]!]!++;
    let bound = end - start - next[SHOWS_MINE]!;
    const newTop = top + bound;
    for (let shown = 0, first = top; shown <= SHOWS_MINE; shown++) {
      const size = next[shown]!;
      next[shown] = first;
      first += size;
    }
    for (let place = start; place < end; place++) {
      stack[next[shows[row + stack[place]!]!]!++] = stack[place]!;
    }
    this.#budget.left -= NODE_COST + 3 * (end - start);
    for (let shown = 0, first = top; shown < SHOWS_MINE && bound > alpha; first = next[shown++]!) {
      const size = next[shown]! - first;
      if (size < 2) continue;
      bound -= size;
      bound += this.wins(first, first + size, cells, alpha - bound, newTop);
    }
    return bound;
  }
}

/**
 * The site that wins the most of some layouts, and how many. There are at most 256 sites, none is
 * safe in every layout, and the safest comes first.
 */
export function solveEndgame(
  { steps, state }: Knowledge,
  sites: readonly number[],
  layouts: readonly (readonly number[])[],
  budget: Budget,
): { site: number; wins: number } | 'over-budget' {
  const count = layouts.length;
  const rowOf = new Array<number>(state.length).fill(-1);
  sites.forEach((site, cell) => (rowOf[site] = cell * count));
  const shows = new Uint8Array(sites.length * count);
  layouts.forEach((mines, layout) => {
    for (const site of mines) {
      for (const step of steps) {
        const row = rowOf[site + step]!;
        if (row >= 0) shows[row + layout]!++;
      }
    }
    for (const site of mines) shows[rowOf[site]! + layout] = SHOWS_MINE;
  });
  const endgame = new Endgame(shows, count, budget);
  const wins = endgame.wins(0, count, [...sites.keys()], 0, count);
  return budget.left < 0 ? 'over-budget' : { site: sites[endgame.bestCell]!, wins };
}
