import { EMPTY, STEPS, type Board } from '../board.js';
import { MAKES_FOUR, MAKES_TWO_WAYS } from './ratings.js';
import { OFFSETS } from './shapes.js';
import { Side, type SideRules } from './side.js';

/** The side to move gets to use its prospects first, so they count for more. */
const INITIATIVE = 1.25;
/** Puts the direct block of an open three ahead of any sum of values. */
const THREAT_PRIORITY = 1000;

/** A position that the search changes in place, and the moves worth trying in it. */
export class SearchBoard {
  mover: Side;
  waiter: Side;

  readonly #board: Board;
  readonly #cells: readonly number[];

  /** `cells` are the empty ones, in the order that decides between equal moves. */
  constructor(board: Board, cells: readonly number[], mover: SideRules, waiter: SideRules) {
    this.#board = board;
    this.#cells = cells;
    this.mover = new Side(board, cells, mover);
    this.waiter = new Side(board, cells, waiter);
  }

  place(cell: number): void {
    this.#board[cell] = this.mover.stone;
    this.#update(cell, this.mover.stone, 1);
  }

  /** Takes back the latest stone. */
  lift(cell: number): void {
    this.#update(cell, this.waiter.stone, -1);
    this.#board[cell] = EMPTY;
  }

  /** How good the position looks for the side to move. */
  evaluate(): number {
    return Math.round(this.mover.prospects * INITIATIVE) - this.waiter.prospects;
  }

  /** A cell where the side may make a threat of exactly this level. */
  find(side: Side, threat: number): number | undefined {
    if (side.count(threat) === 0) return undefined;
    return this.#cells.find(
      (cell) => this.#isEmpty(cell) && side.threatAt(cell) === threat && side.mayPlay(cell),
    );
  }

  /** The mover's allowed fours: all of them, or those in line with the stone at `near`. */
  fours(near?: number): number[] {
    const { mover } = this;
    if (mover.count(MAKES_FOUR) === 0) return [];
    const isFour = (cell: number): boolean =>
      this.#isEmpty(cell) && mover.threatAt(cell) === MAKES_FOUR && mover.mayPlay(cell);
    if (near === undefined) return this.#cells.filter(isFour);
    const fours: number[] = [];
    for (const step of STEPS) {
      for (const offset of OFFSETS)
        if (isFour(near + offset * step)) fours.push(near + offset * step);
    }
    return fours;
  }

  /** Whether the waiter has an open three, or anything else that wins unless it is answered. */
  isThreatened(): boolean {
    return this.find(this.waiter, MAKES_TWO_WAYS) !== undefined;
  }

  /** The mover's own fours, and the cells that could spoil a four of the waiter's. */
  defences(): number[] {
    const { mover, waiter } = this;
    return this.#best(
      Infinity,
      (cell) => waiter.threatAt(cell) >= MAKES_FOUR || mover.threatAt(cell) >= MAKES_FOUR,
    );
  }

  /** The most promising of all allowed moves. */
  candidates(limit: number): number[] {
    return this.#best(limit, () => true);
  }

  #best(limit: number, isWanted: (cell: number) => boolean): number[] {
    const moves: number[] = [];
    const promises: number[] = [];
    for (const cell of this.#cells) {
      if (!this.#isEmpty(cell) || !isWanted(cell)) continue;
      const promise = this.#promise(cell);
      if (moves.length === limit && promise <= promises[limit - 1]!) continue;
      let place = Math.min(moves.length, limit - 1);
      if (!this.mover.mayPlay(cell)) continue;
      for (; place > 0 && promises[place - 1]! < promise; place--) {
        moves[place] = moves[place - 1]!;
        promises[place] = promises[place - 1]!;
      }
      moves[place] = cell;
      promises[place] = promise;
    }
    return moves;
  }

  #promise(cell: number): number {
    const urgency = this.waiter.threatAt(cell) >= MAKES_TWO_WAYS ? THREAT_PRIORITY : 0;
    return urgency + this.mover.valueAt(cell) * INITIATIVE + this.waiter.valueAt(cell);
  }

  #isEmpty(cell: number): boolean {
    return this.#board[cell] === EMPTY;
  }

  #update(cell: number, stone: number, sign: number): void {
    const { mover, waiter } = this;
    mover.update(cell, stone, sign);
    waiter.update(cell, stone, sign);
    this.mover = waiter;
    this.waiter = mover;
  }
}
