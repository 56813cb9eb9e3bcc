import {
  checkArray,
  checkChoice,
  checkInteger,
  checkObject,
  samePoint,
} from '@grid-games/grid-core';
import type { Game } from '../game.js';
import { moversFoulAt } from '../renju.js';
import { COLOURS, type Colour } from '../rule.js';
import { findBlunder } from './describe-move.js';
import { openingStonesOf, positionsOf, type Mistake, type Review } from './review.js';

const MOST_MOMENTS = 2;

/** Whose game is looked at, and what can be asked of them. */
export interface KeyMomentOptions {
  /** Both colours by default. */
  readonly colour?: Colour;
  /** A missed win of more moves than this is not held against the player. The default is 5. */
  readonly longestWin?: number;
}

/** The last move of the loser's that lost at once. The review passes it by if the game was lost anyway. */
function lastBlunder(game: Game): Mistake | undefined {
  const positions = positionsOf(game);
  for (let index = game.moves.length - 1; index >= openingStonesOf(game); index--) {
    const [before, played] = [positions[index]!, game.moves[index]!];
    const colour = before.toMove;
    if (colour === game.winner || moversFoulAt(before, played)) continue;
    const blunder = findBlunder(before, played);
    if (blunder) return { index, colour, played, better: blunder.instead, missedWin: undefined };
  }
  return undefined;
}

/**
 * The one or two moves of a reviewed game that its player can learn most from, in the order played: a
 * threat that went unanswered, then a short win that was missed, then the costliest move.
 */
export function keyMoments(game: Game, review: Review, options: KeyMomentOptions = {}): Mistake[] {
  checkObject('review', review);
  checkArray('mistakes', review.mistakes);
  checkArray('winChances', review.winChances);
  checkObject('options', options);
  const { colour, longestWin = 5 } = options;
  if (colour !== undefined) checkChoice('colour', colour, COLOURS);
  checkInteger('longestWin', longestWin, 1, Number.MAX_SAFE_INTEGER);
  const { winChances, mistakes } = review;
  const worth = ({ index, missedWin }: Mistake): number =>
    missedWin ? 1 + 1 / missedWin.length : Math.abs(winChances[index]! - winChances[index + 1]!);
  const fair = mistakes
    .filter(({ missedWin = [] }) => Math.ceil(missedWin.length / 2) <= longestWin)
    .sort((first, second) => worth(second) - worth(first) || second.index - first.index);
  const blunder = game.winner && lastBlunder(game);
  const decisive = blunder && (fair.find(({ index }) => index === blunder.index) ?? blunder);
  return [...new Set(decisive ? [decisive, ...fair] : fair)]
    .filter((moment) => (colour ?? moment.colour) === moment.colour)
    .filter(({ played, better }) => !samePoint(played, better))
    .slice(0, MOST_MOMENTS)
    .sort((first, second) => first.index - second.index);
}
