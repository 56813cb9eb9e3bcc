import { play } from '../../play.js';

/** The end of a game in which the engine plays both sides. */
export function playOut(engine, start, optionsOf) {
  let game = start;
  while (game.status === 'playing') game = play(game, engine.search(game, optionsOf(game)).move);
  return game;
}
