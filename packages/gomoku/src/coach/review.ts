import {
  checkArray,
  checkFunction,
  checkInteger,
  checkObject,
  samePoint,
  type Point,
} from '@grid-games/grid-core';
import { checkPosition } from '../board.js';
import { createGame, type Game } from '../game.js';
import { play } from '../play.js';
import { moversFoulAt } from '../renju.js';
import type { Colour } from '../rule.js';
import { findBlunder } from './describe-move.js';
import { prove, type ProofResult } from './proof.js';
import type { Steps } from './steps.js';
import type { CoachContext } from './context.js';

const DEFAULT_NODES = 30_000;
const MAX_NODES = 10_000_000;
/** A move is a mistake if it gives away this much of the mover's win chance. */
const MISTAKE = 0.2;
/** How many times the nodes go into a move before it is blamed. */
const VERIFICATION_FACTOR = 4;
const MAX_SWAP2_STONES = 5;

/** How closely a game is reviewed. */
export interface ReviewOptions {
  /** For each position's search, and as many again for its proof. 30,000 by default. */
  readonly nodes?: number;
  /** Called after each position, with the share of them that is done. */
  readonly onProgress?: (share: number) => void;
}

/**
 * A move that gave away a forced win, or a fifth or more of its player's win chance. The loser's
 * costliest move always counts as one.
 */
export interface Mistake {
  /** Its place in `game.moves`. */
  readonly index: number;
  readonly colour: Colour;
  readonly played: Point;
  readonly better: Point;
  /** The forced win that was there to be played: both sides' stones, from `better` to the five. */
  readonly missedWin: readonly Point[] | undefined;
  /** The forced win that the move gave the opponent, if one was found. */
  readonly allowedWin?: readonly Point[];
}

/** A game's course, as plain data. */
export interface Review {
  /** Black's win chance at the start and after each stone. */
  readonly winChances: readonly number[];
  readonly mistakes: readonly Mistake[];
}

interface Assessment {
  readonly game: Game;
  /** Black's win chance. */
  chance: number;
  best?: Point;
  win?: Point[];
}

interface Turn {
  readonly index: number;
  readonly colour: Colour;
  readonly played: Point;
  readonly before: Assessment;
  readonly after: Assessment;
}

export function* review(
  context: CoachContext,
  game: Game,
  options: ReviewOptions = {},
): Steps<Review> {
  checkObject('options', options);
  const { nodes = DEFAULT_NODES, onProgress } = options;
  checkInteger('nodes', nodes, 1, MAX_NODES);
  if (onProgress !== undefined) checkFunction('onProgress', onProgress);
  const positions = positionsOf(game);
  const assessments: Assessment[] = [];
  for (const position of positions) {
    assessments.push(yield* assess(context, position, nodes));
    onProgress?.(assessments.length / positions.length);
  }
  const turns = game.moves.map((played, index) => ({
    index,
    played,
    colour: positions[index]!.toMove,
    before: assessments[index]!,
    after: assessments[index + 1]!,
  }));
  // A win that is kept settles the next position too, so the defender is not blamed for it.
  for (const turn of turns) {
    const { before, after, index } = turn;
    if (before.win && (yield* keepsWin(context, turn, assessments[index + 2], nodes))) {
      after.chance = before.chance;
    }
  }
  // Backward, since what came of a move tells more than the search before it could see.
  for (const turn of turns.toReversed()) yield* reconsider(context, turn, nodes);
  const winChances = assessments.map(({ chance }) => chance);
  return { winChances, mistakes: mistakesIn(turns.slice(openingStonesOf(game)), game.winner) };
}

/** A stone placed before the colours are taken is meant to be even, and not to be good. */
export function openingStonesOf({ swap2 }: Game): number {
  return swap2 ? (swap2.openingStones ?? MAX_SWAP2_STONES) : 0;
}

export function* isAsGood(
  context: CoachContext,
  game: Game,
  at: Point,
  better: Point,
): Steps<boolean> {
  const best = play(game, better);
  if (findBlunder(game, at)) return false;
  if (samePoint(at, better)) return true;
  const [before, after] = [
    yield* assess(context, best, DEFAULT_NODES),
    yield* assess(context, play(game, at), DEFAULT_NODES),
  ];
  const colour = game.toMove;
  const loss = lossOf({ colour, before, after });
  if (loss <= 0 || before.chance !== Number(colour === 'black')) return loss < MISTAKE / 2;
  // Only another forced win is as good as a forced win.
  if (after.game.status !== 'playing') return false;
  return (yield* proveVct(context, after.game, colour, DEFAULT_NODES)).type === 'win';
}

function mistakesIn(turns: readonly Turn[], winner: Colour | undefined): Mistake[] {
  const slips = turns.filter((turn) => lossOf(turn) > 0);
  const [costliest] = slips
    .filter(({ colour }) => winner !== undefined && colour !== winner)
    .sort((first, second) => lossOf(second) - lossOf(first));
  return slips
    .filter((turn) => turn === costliest || turn.before.win || lossOf(turn) >= MISTAKE)
    .map(({ index, colour, played, before, after }) => ({
      index,
      colour,
      played,
      better: before.best!,
      missedWin: before.win,
      ...(after.win && { allowedWin: after.win }),
    }));
}

/** How much of its player's win chance a move gave away. */
function lossOf({ colour, before, after }: Pick<Turn, 'colour' | 'before' | 'after'>): number {
  return (before.chance - after.chance) * (colour === 'black' ? 1 : -1);
}

function* keepsWin(
  context: CoachContext,
  turn: Turn,
  next: Assessment | undefined,
  nodes: number,
): Steps<boolean> {
  const { before, after, colour } = turn;
  if (samePoint(before.best!, turn.played) || lossOf(turn) <= 0) return true;
  if (after.game.status !== 'playing') return false;
  const { type } = yield* proveVct(context, after.game, colour, VERIFICATION_FACTOR * nodes);
  // Where the proof is out of reach, the game itself is the best evidence.
  return type === 'win' || (type === 'unknown' && next?.win !== undefined);
}

/** Corrects the assessment before a move by the one after it. */
function* reconsider(context: CoachContext, turn: Turn, nodes: number): Steps<void> {
  const { before, after, played } = turn;
  if (before.win) return;
  if (lossOf(turn) >= MISTAKE && !samePoint(before.best!, played)) {
    // No move is blamed until the better one has stood up to the same scrutiny.
    const verified = yield* engineAssessment(context, before.game, VERIFICATION_FACTOR * nodes);
    before.best = verified.best;
    before.chance = (yield* assess(context, play(before.game, verified.best!), nodes)).chance;
  }
  if (samePoint(before.best!, played) || lossOf(turn) < 0) before.chance = after.chance;
  const isProven = before.chance === Number(turn.colour === 'black');
  if (isProven && lossOf(turn) > 0) before.win = yield* playedOut(context, before, nodes);
}

/** The line of a win that the engine has proven but the solver has not, as with a quiet move. */
function* playedOut(
  context: CoachContext,
  first: Assessment,
  nodes: number,
): Steps<Point[] | undefined> {
  const winner = first.game.toMove;
  for (let { game, best } = first; ;) {
    game = play(game, best!);
    const line = game.moves.slice(first.game.moves.length);
    if (game.status !== 'playing') return game.winner === winner ? line : undefined;
    const result = yield* proveVct(context, game, winner, VERIFICATION_FACTOR * nodes);
    if (result.type === 'win') return [...line, ...result.line];
    const assessment = yield* engineAssessment(context, game, VERIFICATION_FACTOR * nodes);
    if (assessment.chance !== first.chance) return undefined;
    best = assessment.best;
  }
}

/** The start and the game after each stone, without the pauses of Swap2. */
export function positionsOf(game: Game): Game[] {
  checkPosition(game);
  checkArray('moves', game.moves);
  let position = createGame({ ...game.start, size: game.size, rule: game.rule });
  const positions = [position];
  for (const at of game.moves) {
    const isFoul = moversFoulAt(position, at) !== undefined;
    position = play(position, isFoul ? { type: 'foul', at } : at);
    positions.push(position);
  }
  return positions;
}

function proveVct(
  { tablesOf }: CoachContext,
  game: Game,
  attacker: Colour,
  nodes: number,
): Steps<ProofResult> {
  return prove(tablesOf(game.rule), game, { attacker, by: 'threats', maxMoves: Infinity, nodes });
}

function* assess(context: CoachContext, game: Game, nodes: number): Steps<Assessment> {
  const { status, winner, toMove } = game;
  if (status !== 'playing') {
    return { game, chance: winner === undefined ? 0.5 : Number(winner === 'black') };
  }
  const result = yield* proveVct(context, game, toMove, nodes);
  if (result.type !== 'win') return yield* engineAssessment(context, game, nodes);
  return { game, chance: Number(toMove === 'black'), best: result.line[0], win: result.line };
}

function* engineAssessment({ engine }: CoachContext, game: Game, nodes: number): Steps<Assessment> {
  const { move, winChance } = yield* engine.think(game, { nodes, lines: 1 });
  return { game, chance: game.toMove === 'black' ? winChance : 1 - winChance, best: move };
}
