import { checkArray, checkInteger, checkObject, InputError, samePoint, type Point } from '@grid-games/grid-core';
import { checkPosition } from '../board.js';
import { createGame, type Game } from '../game.js';
import { play } from '../play.js';
import { foulAt } from '../renju.js';
import type { Colour } from '../rule.js';
import { prove, type Answer } from './proof.js';
import type { Steps } from './steps.js';
import type { Toolkit } from './toolkit.js';

const DEFAULT_NODES = 50_000;
const MAX_NODES = 10_000_000;
/** A move is a mistake if it gives away this much of the mover's win chance. */
const MISTAKE = 0.2;

/** How closely a game is reviewed. */
export interface ReviewOptions {
  /** For each position's search, and as many again for its proof. 50,000 by default. */
  readonly nodes?: number;
  /** Called after each position, with the share of them that is done. */
  readonly onProgress?: (share: number) => void;
}

/** A move that gave away a forced win, or a fifth or more of its player's win chance. */
export interface Mistake {
  /** Its place in `game.moves`. */
  readonly index: number;
  readonly colour: Colour;
  readonly played: Point;
  readonly better: Point;
  /** The forced win that was there to be played: both sides' stones, from `better` to the five. */
  readonly missedWin: readonly Point[] | undefined;
}

/** A game's course, as plain data. */
export interface Review {
  /** Black's win chance at the start and after each stone. */
  readonly winChances: readonly number[];
  readonly mistakes: readonly Mistake[];
}

interface Verdict {
  /** Black's win chance. */
  chance: number;
  readonly best?: Point;
  readonly win?: Point[];
}

export function* review(toolkit: Toolkit, game: Game, options: ReviewOptions = {}): Steps<Review> {
  checkObject('options', options);
  const { nodes = DEFAULT_NODES, onProgress } = options;
  checkInteger('nodes', nodes, 1, MAX_NODES);
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    const details = { field: 'onProgress', value: onProgress };
    throw new InputError('wrong-type', 'onProgress must be a function.', details);
  }
  const positions = positionsOf(game);
  const verdicts: Verdict[] = [];
  for (const position of positions) {
    verdicts.push(yield* judge(toolkit, position, nodes));
    onProgress?.(verdicts.length / positions.length);
  }

  const mistakes: Mistake[] = [];
  // Backward, since what came of a move tells more than the search before it could see.
  for (let index = game.moves.length - 1; index >= 0; index--) {
    const [before, after] = [verdicts[index]!, verdicts[index + 1]!];
    const [played, colour] = [game.moves[index]!, positions[index]!.toMove];
    const loss = (before.chance - after.chance) * (colour === 'black' ? 1 : -1);
    const { best, win } = before;
    if (samePoint(best!, played) || loss <= 0) {
      if (win) after.chance = before.chance;
      else before.chance = after.chance;
    } else if (win && (yield* stillWins(toolkit, positions[index + 1]!, colour, nodes))) {
      after.chance = before.chance;
    } else if (win || loss >= MISTAKE) {
      mistakes.push({ index, colour, played, better: best!, missedWin: win });
    }
  }
  return { winChances: verdicts.map(({ chance }) => chance), mistakes: mistakes.reverse() };
}

/** The start and the game after each stone, without the pauses of Swap2. */
function positionsOf(game: Game): Game[] {
  checkPosition(game);
  checkArray('moves', game.moves);
  let position = createGame({ ...game.start, size: game.size, rule: game.rule });
  const positions = [position];
  for (const at of game.moves) {
    const isFoul = position.toMove === 'black' && foulAt(position, at) !== undefined;
    position = play(position, isFoul ? { type: 'foul', at } : at);
    positions.push(position);
  }
  return positions;
}

function ask({ tablesOf }: Toolkit, game: Game, attacker: Colour, nodes: number): Steps<Answer> {
  return prove(tablesOf(game.rule), game, { attacker, by: 'threats', maxMoves: Infinity, nodes });
}

function* judge(toolkit: Toolkit, game: Game, nodes: number): Steps<Verdict> {
  const { status, winner, toMove } = game;
  if (status !== 'playing') return { chance: winner === undefined ? 0.5 : Number(winner === 'black') };
  const answer = yield* ask(toolkit, game, toMove, nodes);
  if (answer.type === 'win') {
    return { chance: Number(toMove === 'black'), best: answer.line[0], win: answer.line };
  }
  const { move, winChance } = yield* toolkit.engine.think(game, { nodes, lines: 1 });
  return { chance: toMove === 'black' ? winChance : 1 - winChance, best: move };
}

function* stillWins(toolkit: Toolkit, game: Game, colour: Colour, nodes: number): Steps<boolean> {
  if (game.status !== 'playing') return game.winner === colour;
  return (yield* ask(toolkit, game, colour, 4 * nodes)).type === 'win';
}
