import {
  checkArray,
  checkInteger,
  checkNumber,
  checkObject,
  checkString,
  InputError,
} from '@grid-games/grid-core';
import type { Board } from '../board.js';
import type { MinesweeperErrorCode } from '../errors.js';
import { createGame, play, type Move } from '../game.js';
import { inputsForMove } from './gestures.js';
import { checkInput, type MouseInput, type MouseSettings } from './input.js';
import { createMouse, stepMouse } from './mouse.js';

/** About an hour of a mouse that never rests, at the rate of real recordings. */
export const MAX_EVENTS = 1_000_000;
/** Recorders write a few dozen. */
export const MAX_HEADERS = 1000;
/** About eleven days. */
export const MAX_TIME_MS = 1_000_000_000;

/** An input at a time on the game's clock. Before the clock starts, times are 0 or below. */
export type ReplayEvent = MouseInput & { readonly timeMs: number };

/** A move at a time on the game's clock. */
export interface TimedMove extends Move {
  readonly timeMs: number;
}

/** A recorded game, as plain data. */
export interface Replay {
  readonly board: Board;
  readonly player?: string;
  /** Other facts by their RAWVF names, such as `Program` and `Timestamp`. */
  readonly headers?: Readonly<Record<string, string>>;
  /** The settings at the first event. */
  readonly settings?: MouseSettings;
  /** In the order of their times. */
  readonly events: readonly ReplayEvent[];
}

/** A game known by its moves alone. */
export interface MoveRecord extends Omit<Replay, 'events'> {
  /** In the order of their times. One that changes nothing counts as a wasted click. */
  readonly moves: readonly TimedMove[];
}

/** The replay in which a mouse makes these moves. */
export function replayFromMoves(record: MoveRecord): Replay {
  checkObject('record', record);
  const { moves, ...facts } = record;
  checkText(facts);
  checkTimeline('moves', moves);
  let game = createGame({ board: facts.board });
  let mouse = createMouse(facts.settings);
  const events: ReplayEvent[] = [];
  for (const move of moves) {
    for (const input of inputsForMove(mouse, game, move)) {
      events.push({ ...input, timeMs: move.timeMs });
      const step = stepMouse(mouse, game, input);
      mouse = step.mouse;
      if (step.move) game = play(game, step.move);
    }
  }
  return { ...facts, events };
}

/** Checks all but the board and the settings, which starting a game and a mouse does. */
export function checkReplay(replay: Replay): void {
  checkObject('replay', replay);
  checkText(replay);
  checkTimeline('events', replay.events);
  replay.events.forEach(checkInput);
}

function checkText({ player = '', headers = {} }: Omit<Replay, 'events'>): void {
  checkString('player', player);
  checkObject('headers', headers);
  checkInteger('headers', Object.keys(headers).length, 0, MAX_HEADERS);
  for (const [name, value] of Object.entries(headers)) checkString(name, value);
}

function checkTimeline(field: string, entries: readonly { readonly timeMs: number }[]): void {
  checkArray(field, entries);
  checkInteger(field, entries.length, 0, MAX_EVENTS);
  let min = -MAX_TIME_MS;
  for (const [index, entry] of entries.entries()) {
    checkObject(field, entry);
    const value = entry.timeMs;
    checkNumber('timeMs', value, -MAX_TIME_MS, MAX_TIME_MS);
    if (value < min) {
      const move = index + 1;
      const message = `Entry ${move} of ${field} is at ${value} ms, after one at ${min} ms.`;
      const details = { field, move, value, min };
      throw new InputError<MinesweeperErrorCode>('time-runs-back', message, details);
    }
    min = value;
  }
}
