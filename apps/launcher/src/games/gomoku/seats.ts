/** Swap2 deals the colours late, so turns and clocks belong to seats: the first and the second. */
import type { Colour, Game, Player } from '@grid-games/gomoku';
import { START } from '../../core/move-log.js';
import type { GomokuSession } from './rules.js';

export const SEATS = ['first', 'second'] as const;

export function seatToAct(game: Game): Player {
  return game.swap2?.actor ?? (game.toMove === 'black' ? 'first' : 'second');
}

/** Until Swap2 settles it, the first seat counts as Black. */
export function colourOfSeat(game: Game, seat: Player): Colour {
  return game.swap2?.colours?.[seat] ?? (seat === 'first' ? 'black' : 'white');
}

/** The milliseconds that each seat took over the moves that lead to the board. */
export function timesUsed(session: GomokuSession): Record<Player, number> {
  const times = { first: 0, second: 0 };
  let before = START;
  for (const node of session.log.line.slice(0, session.log.depth)) {
    times[seatToAct(session.stateAt(before))] += session.timeAt(node) - session.timeAt(before);
    before = node;
  }
  return times;
}
