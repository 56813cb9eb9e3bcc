import { UNLISTED, type Frame } from './frame.js';
import type { PatternBoard } from './pattern-board.js';
import { MAKES_FIVE } from './patterns.js';
import type { Policy } from './policy.js';
import { PROVEN } from './scores.js';
import { PLY, type Selectivity } from './selectivity.js';
import { CALM, FACING_THREE, listDefences, listByDistance } from './tactics.js';
import { NO_CELL } from './threat-sets.js';
import { TrackRecord } from './track-record.js';
import { WEIGHT_SCALE } from './weights.js';

/** Below this depth, a calm position whose first moves all lose is given up without a proof. */
const PROOF_DEPTH = 3 * PLY;
/** How many moves are tried before it is. */
const RESCUE_WIDTH = 20;
/** The root is searched as widely as a position with this much more depth. */
const ROOT_WIDENING = 4 * PLY;
const MAX_DEFICIT = 300;

/** Decides which moves of a position are searched, in what order and how deeply. */
export class MovePicker {
  readonly #board: PatternBoard;
  readonly #policy: Policy;
  readonly #selectivity: Selectivity;
  readonly #logarithms = new Float64Array(512).map((_, value) => Math.log(value));
  readonly #record = new TrackRecord();

  constructor(board: PatternBoard, policy: Policy, selectivity: Selectivity) {
    this.#board = board;
    this.#policy = policy;
    this.#selectivity = selectivity;
  }

  /** Gives the root frame its moves, which are already rated and sorted. */
  offer(frame: Frame, moves: readonly number[]): void {
    frame.moves.set(moves);
    frame.lacksFarMoves = false;
    frame.sift(moves.length, moves[0]!, this.#maxGap(frame.depth + ROOT_WIDENING), 0);
  }

  /** The next allowed move worth a search, or `NO_CELL`. */
  next(frame: Frame, waitersLatest: number, moversLatest: number): number {
    const board = this.#board;
    if (frame.tried === 0 && frame.firstMove !== NO_CELL) return frame.firstMove;
    if (frame.isForced) return NO_CELL;
    const isLosing = frame.best < -PROVEN;
    if (frame.tried >= this.#width(frame, isLosing)) return NO_CELL;
    if (frame.count === UNLISTED) this.#list(frame, waitersLatest, moversLatest);
    for (;;) {
      if (isLosing && frame.next === frame.count && frame.lacksFarMoves) {
        frame.count = listByDistance(board, false, frame.moves, frame.count);
        frame.lacksFarMoves = false;
      }
      const cell = frame.pick(isLosing);
      if (cell === NO_CELL) return NO_CELL;
      if (cell !== frame.firstMove && !board.isForbidden(board.mover, cell)) return cell;
    }
  }

  /** The depth that is left after the frame's latest move, which is on the board. */
  depthAfter(frame: Frame): number {
    if (frame.isForced) return frame.depth;
    const surcharge = frame.tried > 1 ? (this.#selectivity.gapCost * frame.gap) >> 10 : 0;
    return frame.depth - this.#cost(frame) - surcharge;
  }

  /** How much less deeply the frame's latest move is searched at first. */
  reduction(frame: Frame): number {
    const selectivity = this.#selectivity;
    const logarithms = this.#logarithms;
    const lateness = logarithms[(frame.depth >> 4) + 1]! * logarithms[frame.tried]!;
    let reduction =
      (selectivity.lateReduction * lateness +
        (selectivity.gapReduction * frame.gap) / WEIGHT_SCALE) |
      0;
    reduction += (selectivity.deficitReduction * deficitOf(frame)) >> 8;
    if (frame.isPrincipal) reduction -= selectivity.principalRelief;
    else if (frame.expectsCut) reduction += selectivity.cutReduction;
    return Math.max(0, Math.min(reduction, this.depthAfter(frame) - PLY / 2));
  }

  /** Learns from a frame whose best move has reached beta. */
  noteCut(frame: Frame): void {
    frame.killer = frame.bestMove;
    this.#record.noteCut(this.#board.mover, frame);
  }

  #cost({ situation }: Frame): number {
    const board = this.#board;
    const { fourCost, threeAnswerCost, forkAnswerCost } = this.#selectivity;
    if (board.count(board.mover ^ 1, MAKES_FIVE) > 0) return fourCost;
    if (situation === CALM) return PLY;
    return situation === FACING_THREE ? threeAnswerCost : forkAnswerCost;
  }

  #width(frame: Frame, isLosing: boolean): number {
    const isRoot = this.#board.ply === 0;
    if (isLosing) {
      const wantsProof = isRoot || frame.situation !== CALM || frame.depth >= PROOF_DEPTH;
      return wantsProof ? frame.moves.length : RESCUE_WIDTH;
    }
    const { widthBase, widthGrowth } = this.#selectivity;
    return widthBase + ((widthGrowth * (frame.depth + (isRoot ? ROOT_WIDENING : 0))) >> 8);
  }

  #maxGap(depth: number): number {
    return this.#selectivity.gapBase + ((this.#selectivity.gapGrowth * depth) >> 4);
  }

  #list(frame: Frame, waitersLatest: number, moversLatest: number): void {
    const board = this.#board;
    const { moves, situation } = frame;
    const count =
      situation === CALM
        ? listByDistance(board, true, moves, 0)
        : listDefences(board, situation, moves);
    const { deficitGap, killerBonus, recordBonus } = this.#selectivity;
    this.#policy.rate(board, situation, moves, count, waitersLatest, moversLatest);
    const top = this.#record.adjust(board.mover, moves, count, recordBonus);
    const maxGap = this.#maxGap(frame.depth) - ((deficitGap * deficitOf(frame)) >> 4);
    frame.lacksFarMoves = situation === CALM;
    frame.sift(count, top, Math.max(0, maxGap), killerBonus);
  }
}

/** How far a position looks short of alpha. The further, the less a quiet move can change that. */
function deficitOf({ isPrincipal, alpha, estimate }: Frame): number {
  return isPrincipal ? 0 : Math.max(-MAX_DEFICIT, Math.min(MAX_DEFICIT, alpha - estimate));
}
