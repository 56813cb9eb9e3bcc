import type { Frame } from './frame.js';
import { CELL_BITS, CELL_MASK } from './policy.js';

/** A standing lies between this and its negative. */
const BEST = 1024;
const BELOW_ANY_MOVE = -(1 << 29);
/** How far a standing moves towards an end, in 1024ths: more after a deeper search. */
const MIN_STEP = 4;
const MAX_STEP = 64;

/**
 * How each side's stone on each cell has fared in this search: the history heuristic. It tells
 * what patterns cannot, such as which of two equal attacks leads somewhere.
 */
export class TrackRecord {
  readonly #standings = new Int32Array(2 << CELL_BITS);

  /** Credits the move that reached beta, and blames those that were tried before it. */
  noteCut(side: number, frame: Frame): void {
    const step = Math.min(MAX_STEP, MIN_STEP + (frame.depth >> 2));
    // A first move that is enough tells little, and a move that fails tells less than a surprise.
    if (frame.tried === 1) {
      this.#pull(side, frame.bestMove, BEST, step);
      return;
    }
    for (let index = 0; index < frame.next; index++) {
      const cell = frame.moves[index]! & CELL_MASK;
      if (cell === frame.bestMove) this.#pull(side, cell, BEST, 4 * step);
      else this.#pull(side, cell, -BEST, 2 * step);
    }
  }

  /** Changes the promise of the first `count` rated moves by up to `bonus`, and returns the best. */
  adjust(side: number, moves: Int32Array, count: number, bonus: number): number {
    const standings = this.#standings;
    let best = BELOW_ANY_MOVE;
    for (let index = 0; index < count; index++) {
      const standing = standings[(side << CELL_BITS) | (moves[index]! & CELL_MASK)]!;
      best = Math.max(best, (moves[index]! += ((standing * bonus) >> 10) << CELL_BITS));
    }
    return best;
  }

  #pull(side: number, cell: number, towards: number, step: number): void {
    const index = (side << CELL_BITS) | cell;
    this.#standings[index]! += ((towards - this.#standings[index]!) * step) >> 10;
  }
}
