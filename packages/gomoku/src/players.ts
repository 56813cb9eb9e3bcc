/** Swap2 deals the colours late, so turns and clocks belong to players: the first and the second. */
import { checkChoice } from '@grid-games/grid-core';
import { checkPosition } from './board.js';
import type { Game } from './game.js';
import type { Colour } from './rule.js';
import type { Player } from './swap2.js';

/** Who must place the next stone, or make the next Swap2 choice. */
export function playerToMove(game: Game): Player {
  checkPosition(game);
  return game.swap2?.actor ?? (game.toMove === 'black' ? 'first' : 'second');
}

/** A player's colour. The first player has Black, unless Swap2 has settled it otherwise. */
export function colourOf(game: Game, player: Player): Colour {
  checkPosition(game);
  checkChoice('player', player, ['first', 'second']);
  return game.swap2?.colours?.[player] ?? (player === 'first' ? 'black' : 'white');
}
