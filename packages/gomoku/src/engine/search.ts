import { MAKES_FIVE, MAKES_TWO_WAYS } from './ratings.js';
import type { SearchBoard } from './search-board.js';

/** The score of a five on the board. Each move before it takes one off, so sooner is better. */
const WON = 1_000_000;
const DECIDED = WON - 1000;

const ROOT_WIDTH = 24;
const WIDTH = 10;
/** How many fours in a row are tried at the end of each line of the search. */
const MAX_FOURS = 10;
/** Reading the clock costs more than a node, so it is read once in this many. */
const CLOCK_INTERVAL = 64;

/** When a search must stop. */
export interface Limits {
  /** A time as `Date.now` gives it. */
  readonly deadline: number;
  readonly nodes: number;
  readonly depth: number;
}

/** One alpha-beta search, deepened until a limit is reached or the result is known. */
export class Search {
  nodes = 0;
  /** The greatest depth searched to its end. */
  depth = 0;

  readonly #board: SearchBoard;
  readonly #limits: Limits;
  #stopped = false;

  constructor(board: SearchBoard, limits: Limits) {
    this.#board = board;
    this.#limits = limits;
  }

  /** The cell to play, or `undefined` if every one is forbidden. */
  run(): number | undefined {
    const moves = this.#rootMoves();
    while (moves.length > 1 && this.depth < this.#limits.depth) {
      const score = this.#promoteBest(moves, this.depth + 1);
      if (this.#stopped) break;
      this.depth++;
      if (Math.abs(score) > DECIDED) break;
    }
    return moves[0];
  }

  /** Wins and blocks are settled here, so that no limit is too small for them. */
  #rootMoves(): number[] {
    const board = this.#board;
    const { mover, waiter } = board;
    const win = board.find(mover, MAKES_FIVE);
    if (win !== undefined) return [win];
    if (waiter.count(MAKES_FIVE) > 0) {
      const blocks = board.defences().filter((cell) => waiter.threatAt(cell) === MAKES_FIVE);
      return blocks.length > 0 ? blocks.slice(0, 1) : board.candidates(1);
    }
    const fork = board.find(mover, MAKES_TWO_WAYS);
    if (fork !== undefined) return [fork];
    const defences = board.isThreatened() ? board.defences() : [];
    return defences.length > 0 ? defences : board.candidates(ROOT_WIDTH);
  }

  /** Moves the best move to the front, and returns its score. */
  #promoteBest(moves: number[], depth: number): number {
    let best = -Infinity;
    for (const [index, cell] of [...moves].entries()) {
      const score = this.#try(cell, depth - 1, 0, best, Infinity);
      if (this.#stopped) break;
      if (score <= best) continue;
      best = score;
      // When every move loses, the one that held out at a lesser depth is the hardest to refute.
      if (score > -DECIDED || depth === 1) moves.unshift(...moves.splice(index, 1));
    }
    return best;
  }

  #try(cell: number, depth: number, ply: number, alpha: number, beta: number): number {
    if (this.#spendNode()) return 0;
    this.#board.place(cell);
    const score = -this.#score(depth, ply + 1, -beta, -alpha);
    this.#board.lift(cell);
    return score;
  }

  /** The worth of the position to the side to move, who has no five to make. */
  #score(depth: number, ply: number, alpha: number, beta: number): number {
    const board = this.#board;
    const block = board.find(board.waiter, MAKES_FIVE);
    if (block !== undefined) {
      if (!this.#canBlock(block)) return ply + 2 - WON;
      // A forced reply costs no depth.
      return this.#try(block, depth, ply, alpha, beta);
    }
    if (board.find(board.mover, MAKES_TWO_WAYS) !== undefined) return WON - ply - 3;
    if (depth === 0) {
      const length = this.#winByFours(MAX_FOURS);
      return length === undefined ? board.evaluate() : WON - ply - length;
    }

    const isThreatened = board.isThreatened();
    const moves = isThreatened ? board.defences() : board.candidates(WIDTH);
    if (moves.length === 0) return isThreatened ? ply + 4 - WON : 0;
    let best = -Infinity;
    for (const cell of moves) {
      best = Math.max(best, this.#try(cell, depth - 1, ply, Math.max(alpha, best), beta));
      if (best >= beta || this.#stopped) break;
    }
    return best;
  }

  /** How many moves a win by at most this many fours takes, each in line with the one before. */
  #winByFours(fours: number, previous?: number): number | undefined {
    const board = this.#board;
    // A block may itself have made a four. Only a four on its last point keeps the attack going.
    const counter = board.find(board.waiter, MAKES_FIVE);
    if (counter === undefined) {
      if (board.find(board.mover, MAKES_TWO_WAYS) !== undefined) return 3;
    } else if (!this.#canBlock(counter)) {
      return undefined;
    }
    if (fours === 0) return undefined;
    const attacks = board.fours(counter === undefined ? previous : undefined);
    for (const attack of attacks) {
      if (counter !== undefined && attack !== counter) continue;
      if (this.#spendNode()) break;
      board.place(attack);
      const rest = this.#afterFour(fours - 1, attack);
      board.lift(attack);
      if (rest !== undefined) return rest + 2;
    }
    return undefined;
  }

  /** The same count, from after the block that a four has just forced. */
  #afterFour(fours: number, attack: number): number | undefined {
    const board = this.#board;
    const block = board.find(board.waiter, MAKES_FIVE)!;
    if (!this.#canBlock(block)) return 1;
    board.place(block);
    const length = this.#winByFours(fours, attack);
    board.lift(block);
    return length;
  }

  #canBlock(cell: number): boolean {
    return this.#board.waiter.count(MAKES_FIVE) === 1 && this.#board.mover.mayPlay(cell);
  }

  /** Counts a node, and says whether the search must stop instead. */
  #spendNode(): boolean {
    this.#stopped ||=
      this.nodes >= this.#limits.nodes ||
      (this.nodes % CLOCK_INTERVAL === 0 && Date.now() >= this.#limits.deadline);
    if (!this.#stopped) this.nodes++;
    return this.#stopped;
  }
}
