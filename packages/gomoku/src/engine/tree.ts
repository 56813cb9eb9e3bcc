import { Evaluation, type ValueTables } from './evaluation.js';
import { FourSearch } from './fours.js';
import { FULL, NARROW, REDUCED, UNLISTED, type Frame } from './frame.js';
import { MovePicker } from './move-picker.js';
import type { PatternBoard } from './pattern-board.js';
import { MAKES_FIVE } from './patterns.js';
import { CELL_MASK, type Policy } from './policy.js';
import { INFINITE, MAX_ESTIMATE, PROVEN, WON } from './scores.js';
import { PLY, type Selectivity } from './selectivity.js';
import { AT_LEAST, AT_MOST, EXACT, MISSING, UNSEARCHED, type Table } from './table.js';
import { CALM, FACING_FORK, FACING_THREE, forkWinLength, situationOf } from './tactics.js';
import { NO_CELL } from './threat-sets.js';

/** Stands for a score while the frame at the board's ply has yet to be opened. */
const PENDING = 32_000;
/** From this depth, a position for which the table has no move is searched less deeply. */
const UNKNOWN_DEPTH = 4 * PLY;

/** What outlives a search. */
export interface Equipment {
  readonly values: ValueTables;
  readonly policy: Policy;
  readonly selectivity: Selectivity;
  readonly table: Table;
  /** One for each ply. */
  readonly frames: readonly Frame[];
}

/**
 * A principal-variation search to one depth. It keeps its stack in frames instead of calling
 * itself, so it can stop after any node and go on later as if it never had.
 */
export class Tree {
  /** How many stones have been placed. */
  nodes = 0;
  readonly root: Frame;

  readonly #board: PatternBoard;
  readonly #frames: readonly Frame[];
  readonly #table: Table;
  readonly #selectivity: Selectivity;
  readonly #evaluation: Evaluation;
  readonly #picker: MovePicker;
  readonly #fours: FourSearch;
  /** The two cells played before the root, the latest first. */
  readonly #history: readonly [number, number];
  readonly #maxNodes: number;
  #score = PENDING;

  constructor(
    board: PatternBoard,
    history: readonly [number, number],
    equipment: Equipment,
    maxNodes: number,
  ) {
    this.#board = board;
    this.#history = history;
    this.#frames = equipment.frames;
    this.#table = equipment.table;
    this.#selectivity = equipment.selectivity;
    this.#evaluation = new Evaluation(board, equipment.values);
    this.#picker = new MovePicker(board, equipment.policy, equipment.selectivity);
    this.#fours = new FourSearch(board);
    this.#maxNodes = maxNodes;
    this.root = equipment.frames[0]!;
  }

  /** Sets up a search of some allowed moves, rated and sorted, of which `first` is tried first. */
  start(moves: readonly number[], first: number, depth: number, alpha: number, beta: number): void {
    const { root } = this;
    if (this.nodes === 0) for (const frame of this.#frames) frame.killer = NO_CELL;
    this.#prepare(root, depth * PLY, alpha, beta, false);
    this.#clear(root);
    root.firstMove = first & CELL_MASK;
    this.#picker.offer(root, moves);
    this.#score = this.#advance(root);
  }

  /** Searches until the count of nodes reaches `pauseAt`. Returns whether the root is finished. */
  run(pauseAt: number): boolean {
    const board = this.#board;
    const frames = this.#frames;
    let score = this.#score;
    while (board.ply > 0 && this.nodes < pauseAt) {
      score =
        score === PENDING
          ? this.#open(frames[board.ply]!)
          : this.#resume(frames[board.ply - 1]!, 0 - score);
    }
    this.#score = score;
    return board.ply === 0;
  }

  #prepare(frame: Frame, depth: number, alpha: number, beta: number, expectsCut: boolean): void {
    frame.depth = depth;
    frame.alpha = alpha;
    frame.beta = beta;
    frame.isPrincipal = beta - alpha > 1;
    frame.expectsCut = expectsCut;
    frame.lineLength = 0;
  }

  #clear(frame: Frame): void {
    frame.best = -INFINITE;
    frame.bestMove = NO_CELL;
    frame.firstMove = NO_CELL;
    frame.isForced = false;
    frame.situation = CALM;
    frame.count = UNLISTED;
    frame.tried = 0;
  }

  /** Scores a position at sight if it can, and otherwise starts on its moves. */
  #open(frame: Frame): number {
    const board = this.#board;
    const { mover, ply } = board;
    if (board.count(mover, MAKES_FIVE) > 0) return WON - ply - 1;
    if (board.emptyCount === 0) return 0;
    const fives = board.count(mover ^ 1, MAKES_FIVE);
    if (fives === 0) {
      const length = forkWinLength(board);
      if (length > 0) return WON - ply - length;
    }
    if (ply + 1 === this.#frames.length) return 0;
    this.#clear(frame);
    if (fives === 0) return this.#openFree(frame);
    frame.firstMove = board.find(mover ^ 1, MAKES_FIVE);
    if (fives > 1 || board.isForbidden(mover, frame.firstMove)) return ply + 2 - WON;
    frame.isForced = true;
    return this.#advance(frame);
  }

  #openFree(frame: Frame): number {
    const board = this.#board;
    const table = this.#table;
    const { ply } = board;
    // No win from here can be shorter than one already found.
    if (frame.alpha >= WON - ply - 5) return frame.alpha;
    if (frame.beta <= ply + 2 - WON) return frame.beta;
    const entry = table.find(board.hash);
    if (entry !== MISSING) {
      if (this.#isSettledBy(entry, frame)) return table.scoreOf(entry, ply);
      frame.firstMove = table.moveOf(entry);
    }
    frame.situation = situationOf(board);
    frame.estimate =
      entry === MISSING ? this.#evaluation.score(frame.situation) : table.estimateOf(entry);
    const isUnsearched = entry === MISSING || table.boundOf(entry) === UNSEARCHED;
    // A line does not end just as a threat is made, since the answer is cheap to find.
    const horizon = frame.situation === CALM ? 0 : -this.#selectivity.answerDepth;
    if (frame.depth > horizon) frame.depth = Math.max(1, frame.depth);
    if (frame.depth > 0 && !this.#isOutOfReach(frame)) return this.#branch(frame, isUnsearched);
    return isUnsearched ? this.#leafScore(frame) : frame.estimate;
  }

  #branch(frame: Frame, isUnsearched: boolean): number {
    const win = isUnsearched ? this.#winByFours(frame) : 0;
    if (win > 0) return win;
    if (frame.firstMove === NO_CELL && frame.depth >= UNKNOWN_DEPTH) {
      frame.depth -= this.#selectivity.unknownReduction;
    }
    return this.#advance(frame);
  }

  /** The estimate, unless it falls short of beta and the mover has a win by fours. */
  #leafScore(frame: Frame): number {
    const { estimate } = frame;
    const isEnough = estimate >= frame.beta;
    const win = isEnough ? 0 : this.#winByFours(frame);
    if (win > 0) return win;
    const { hash, ply } = this.#board;
    this.#table.store(hash, ply, 0, estimate, estimate, isEnough ? UNSEARCHED : EXACT, NO_CELL);
    return estimate;
  }

  /** Whether the estimate is too far from the window, either way, for a search to bring it back. */
  #isOutOfReach(frame: Frame): boolean {
    const { beta, depth, estimate } = frame;
    if (frame.isPrincipal || Math.abs(beta) >= MAX_ESTIMATE) return false;
    const { razorBase, razorMargin } = this.#selectivity;
    return (
      estimate - beta >= this.#futilityMargin(frame) ||
      beta - estimate > razorBase + ((razorMargin * depth) >> 4)
    );
  }

  #futilityMargin({ depth, situation }: Frame): number {
    const { futilityBase, futilityMargin, threatMargin } = this.#selectivity;
    return futilityBase + ((futilityMargin * depth) >> 4) + (situation === CALM ? 0 : threatMargin);
  }

  #isSettledBy(entry: number, frame: Frame): boolean {
    if (frame.isPrincipal) return false;
    const table = this.#table;
    const score = table.scoreOf(entry, this.#board.ply);
    const isDeepEnough = table.depthOf(entry) >= frame.depth;
    return score >= frame.beta
      ? (table.boundOf(entry) & AT_LEAST) !== 0 && (isDeepEnough || score > PROVEN)
      : (table.boundOf(entry) & AT_MOST) !== 0 && (isDeepEnough || score < -PROVEN);
  }

  /** The score of a win by fours for the mover, or 0. */
  #winByFours({ estimate }: Frame): number {
    const fours = this.#fours;
    const { hash, ply } = this.#board;
    const budget = Math.min(this.#selectivity.foursBudget, this.#maxNodes - this.nodes - 1);
    const length = fours.winLength(budget);
    this.nodes += fours.nodes;
    if (length === 0) return 0;
    const score = WON - ply - length;
    this.#table.store(hash, ply, 0, estimate, score, AT_LEAST, fours.move);
    return score;
  }

  /** Plays the frame's next move, or returns its score if none is left. */
  #advance(frame: Frame): number {
    const board = this.#board;
    const picker = this.#picker;
    const move = picker.next(frame, this.#cellBefore(1), this.#cellBefore(2));
    if (move === NO_CELL) return this.#close(frame);
    frame.move = move;
    frame.tried++;
    board.place(move);
    this.nodes++;
    if (frame.tried === 1) return this.#descend(frame, FULL, 0);
    const reduction = picker.reduction(frame);
    return this.#descend(frame, reduction > 0 ? REDUCED : NARROW, reduction);
  }

  #cellBefore(stones: number): number {
    const ply = this.#board.ply - stones;
    return ply >= 0 ? this.#frames[ply]!.move : this.#history[-1 - ply]!;
  }

  #descend(frame: Frame, stage: number, reduction: number): number {
    const depth = this.#picker.depthAfter(frame) - reduction;
    const beta = stage === FULL ? frame.beta : frame.alpha + 1;
    const expectsCut = stage === REDUCED || !frame.expectsCut;
    frame.stage = stage;
    this.#prepare(this.#frames[this.#board.ply]!, depth, 0 - beta, 0 - frame.alpha, expectsCut);
    return PENDING;
  }

  /** Takes in the score of the frame's move, which is still on the board. */
  #resume(frame: Frame, score: number): number {
    const board = this.#board;
    if (score > frame.alpha) {
      if (frame.stage === REDUCED && score < PROVEN) return this.#descend(frame, NARROW, 0);
      if (frame.stage !== FULL && score < frame.beta) return this.#descend(frame, FULL, 0);
      frame.promote(this.#frames[board.ply]!);
      frame.alpha = score;
    }
    board.lift();
    this.#evaluation.noteLift();
    if (score > frame.best) frame.best = score;
    return score >= frame.beta ? this.#close(frame) : this.#advance(frame);
  }

  #close(frame: Frame): number {
    const { hash, ply } = this.#board;
    if (frame.isForced || ply === 0) return frame.best;
    const isCut = frame.best >= frame.beta;
    const score = frame.best < -PROVEN && !isCut ? this.#lossScore(frame) : frame.best;
    const hasBest = frame.bestMove !== NO_CELL;
    const bound = isCut ? AT_LEAST : hasBest ? EXACT : AT_MOST;
    if (isCut) this.#picker.noteCut(frame);
    const move = hasBest ? frame.bestMove : frame.firstMove;
    this.#table.store(hash, ply, frame.depth, frame.estimate, score, bound, move);
    return score;
  }

  /** The score of a frame in which every move that was tried loses. */
  #lossScore(frame: Frame): number {
    if (frame.next < frame.count || frame.lacksFarMoves) return -MAX_ESTIMATE;
    // The moves that were never listed lose to the threat that stands on the board.
    const { situation } = frame;
    const length = situation === FACING_FORK ? 6 : situation === FACING_THREE ? 4 : 1;
    return Math.max(frame.best, this.#board.ply + length - WON);
  }
}
