import { boardOf, type TimedMove } from '@grid-games/minesweeper';
import type { Recording } from '../replay/review.js';
import type { MinesSession } from '../rules.js';

/** A session's game up to its cursor, once it has a board. */
export function recordingOf({ state, setup, log, trace }: MinesSession): Recording | undefined {
  const board = boardOf(state.game);
  let timeMs = 0;
  const moves = log.played().flatMap(({ move: { type, at }, time }): TimedMove[] => {
    // The times of a log that came in a link may run backwards.
    timeMs = Math.max(timeMs, time);
    if (type !== 'lay') return [{ type, at, timeMs }];
    return setup.start ? [] : [{ type: 'reveal', at, timeMs }];
  });
  return board && { board, opening: setup.start, moves, trace };
}
