import {
  checkInteger,
  checkNumber,
  checkObject,
  InputError,
  type Size,
} from '@grid-games/grid-core';
import { layoutOf, type Board } from '../board.js';
import { COVERED } from '../cells.js';
import type { MinesweeperErrorCode } from '../errors.js';
import { boardOf } from '../game.js';
import type { Clicks } from '../replay/mouse.js';
import type { PlayedGame } from '../replay/playback.js';
import { bbbvUnitsOf, type BbbvUnits } from './bbbv.js';
import { ziniOf } from './zini.js';

const CLICK_COUNTS = ['left', 'right', 'chord', 'wasted'] as const;

/** How much work a board is. */
export interface BoardFigures {
  /** 3BV, the fewest clicks without flags: the openings, plus the numbers that touch no zero. */
  readonly bbbv: number;
  /** The connected regions of zeros. */
  readonly openings: number;
  /** The connected groups of numbers that touch no zero. */
  readonly islands: number;
  /** A greedy estimate of the fewest clicks with flags and chords. */
  readonly zini: number;
}

/** How well a board was played. */
export interface GameFigures extends BoardFigures {
  readonly timeMs: number;
  /** The part of the 3BV that is open: all of it after a win. */
  readonly solvedBbbv: number;
  /** Solved 3BV a second, or `undefined` when no time has passed. */
  readonly bbbvPerSecond: number | undefined;
  /** `total` is left, right and chord together, which include the wasted ones. */
  readonly clicks: Clicks & { readonly total: number };
  /** Solved 3BV a click, so 1 is 100%, or `undefined` when there was no click. */
  readonly efficiency: number | undefined;
}

/** A board's 3BV, openings, islands and ZiNi. */
export function boardFigures(board: Board): BoardFigures {
  const layout = layoutOf(board);
  return measure(board, layout, bbbvUnitsOf(board, layout));
}

/** The figures of a game that is won, lost or under way. Its mines must have been laid. */
export function gameFigures(played: PlayedGame): GameFigures {
  checkPlayed(played);
  const { game, timeMs, clicks } = played;
  const board = boardOf(game);
  if (board === undefined) {
    const message = 'The game has no figures until its first reveal lays the mines.';
    throw new InputError<MinesweeperErrorCode>('mines-not-laid', message, { field: 'game' });
  }
  const layout = layoutOf(board);
  const units = bbbvUnitsOf(board, layout);
  const solvedBbbv = [...units.openings, ...units.numbers].filter(({ opens }) =>
    opens.every((cell) => game.cells[cell]! < COVERED),
  ).length;
  const total = clicks.left + clicks.right + clicks.chord;
  return {
    ...measure(board, layout, units),
    timeMs,
    solvedBbbv,
    bbbvPerSecond: timeMs > 0 ? (solvedBbbv * 1000) / timeMs : undefined,
    clicks: { ...clicks, total },
    efficiency: total > 0 ? solvedBbbv / total : undefined,
  };
}

function checkPlayed(played: PlayedGame): void {
  checkObject('played', played);
  checkNumber('timeMs', played.timeMs, 0, Number.MAX_SAFE_INTEGER);
  checkObject('clicks', played.clicks);
  for (const kind of CLICK_COUNTS) {
    checkInteger(kind, played.clicks[kind], 0, Number.MAX_SAFE_INTEGER);
  }
}

function measure(size: Size, layout: Uint8Array, units: BbbvUnits): BoardFigures {
  const { openings, numbers, islands } = units;
  const all = [...openings, ...numbers];
  return { bbbv: all.length, openings: openings.length, islands, zini: ziniOf(size, layout, all) };
}
