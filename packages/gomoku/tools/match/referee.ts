import { InputError, MoveError, type Point } from '@grid-games/grid-core';
import { play, type Colour, type Game } from '../../src/index.js';
import { gameAfter, type Variant } from '../openings.js';
import type { Contestant } from './contestant.js';

export type Sides = Readonly<Record<Colour, Contestant>>;

/** Plays an opening out. A side that gives no move, or one that the rules refuse, resigns. */
export async function playGame(
  sides: Sides,
  variant: Variant,
  opening: readonly Point[],
): Promise<Game> {
  await sides.black.newGame(variant);
  await sides.white.newGame(variant);
  let game = gameAfter(variant, opening);
  while (game.status === 'playing') {
    const contestant = sides[game.toMove];
    const next = attempt(game, await contestant.move(game));
    if (next === undefined) contestant.forfeits++;
    game = next ?? play(game, { type: 'resign', colour: game.toMove });
  }
  return game;
}

function attempt(game: Game, move: Point | undefined): Game | undefined {
  try {
    return move && play(game, move);
  } catch (error) {
    if (error instanceof MoveError || error instanceof InputError) return undefined;
    throw error;
  }
}
