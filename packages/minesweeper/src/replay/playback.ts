import { checkInteger, checkNumber, checkObject, type Point } from '@grid-games/grid-core';
import { createGame, isOver, play, type Game, type Move } from '../game.js';
import { createMouse, pressedCells, stepMouse, type Mouse, type Clicks } from './mouse.js';
import { checkReplay, type Replay, type ReplayEvent, type TimedMove } from './replay.js';

/** A game for every event would fill the memory, so frames are rebuilt from this many at most. */
const KEYFRAMES = 256;

/** A game with the time and clicks that it has taken. A replay's `Frame` is one. */
export interface PlayedGame {
  readonly game: Game;
  readonly timeMs: number;
  readonly clicks: Clicks;
}

/** What a replay shows at one moment. Pass it to `gameFigures` for the figures so far. */
export interface Frame extends PlayedGame {
  /** How many of the playback's moves have been made. */
  readonly movesMade: number;
  /** In cells, as in a `MouseInput`; `undefined` before the first event. */
  readonly pointer: Point | undefined;
  /** The cells that look pressed. */
  readonly pressed: readonly Point[];
}

/** The state after the first `eventsSeen` events. */
interface Moment {
  readonly game: Game;
  readonly mouse: Mouse;
  readonly eventsSeen: number;
  readonly movesMade: number;
}

/** A replay that has been played through once, as plain data. */
export interface Playback {
  /** The moves that changed the game. */
  readonly moves: readonly TimedMove[];
  /** The moment of the win or loss, or else of the last event. */
  readonly end: Frame;
  /** What frames are made from. Read it with {@link frameAt} and {@link frameAfter}. */
  readonly reel: {
    readonly events: readonly ReplayEvent[];
    /** For each move, how many events it takes to reach it. */
    readonly eventsToMove: readonly number[];
    readonly keyframes: readonly Moment[];
  };
}

/** Plays a replay's events through the mouse and the rules. Those after the end are left out. */
export function playReplay(replay: Replay): Playback {
  checkReplay(replay);
  const game = createGame({ board: replay.board });
  let moment: Moment = { game, mouse: createMouse(replay.settings), eventsSeen: 0, movesMade: 0 };
  const spacing = Math.ceil(replay.events.length / KEYFRAMES);
  const keyframes = [moment];
  const moves: TimedMove[] = [];
  const eventsToMove: number[] = [];
  for (const event of replay.events) {
    const { next, move } = advance(moment, event);
    moment = next;
    if (move) {
      moves.push({ ...move, timeMs: event.timeMs });
      eventsToMove.push(moment.eventsSeen);
    }
    if (moment.eventsSeen % spacing === 0) keyframes.push(moment);
    if (isOver(moment.game)) break;
  }
  const events = replay.events.slice(0, moment.eventsSeen);
  const end = frameOf(moment, events.at(-1)?.timeMs ?? 0);
  return { moves, end, reel: { events, eventsToMove, keyframes } };
}

/** The frame once every event up to a time has happened. Past the end, it is the last frame. */
export function frameAt(playback: Playback, timeMs: number): Frame {
  checkPlayback(playback);
  checkNumber('timeMs', timeMs, -Infinity, Infinity);
  const { events } = playback.reel;
  let [low, high] = [0, events.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (events[middle]!.timeMs <= timeMs) low = middle + 1;
    else high = middle;
  }
  return frameOf(seek(playback, low), Math.min(timeMs, playback.end.timeMs));
}

/** The frame just after so many moves, even where moves share a time. 0 gives the covered board. */
export function frameAfter(playback: Playback, moves: number): Frame {
  checkPlayback(playback);
  checkInteger('moves', moves, 0, playback.moves.length);
  const moment = seek(playback, playback.reel.eventsToMove[moves - 1] ?? 0);
  return frameOf(moment, playback.moves[moves - 1]?.timeMs ?? 0);
}

function checkPlayback(playback: Playback): void {
  checkObject('playback', playback);
  checkObject('playback', playback.reel);
}

function seek({ reel }: Playback, eventsSeen: number): Moment {
  let moment = reel.keyframes.findLast((keyframe) => keyframe.eventsSeen <= eventsSeen)!;
  for (const event of reel.events.slice(moment.eventsSeen, eventsSeen)) {
    moment = advance(moment, event).next;
  }
  return moment;
}

function advance(moment: Moment, event: ReplayEvent): { next: Moment; move: Move | undefined } {
  const { mouse, move } = stepMouse(moment.mouse, moment.game, event);
  const next = {
    game: move ? play(moment.game, move) : moment.game,
    mouse,
    eventsSeen: moment.eventsSeen + 1,
    movesMade: moment.movesMade + (move ? 1 : 0),
  };
  return { next, move };
}

function frameOf({ game, mouse, movesMade }: Moment, timeMs: number): Frame {
  return {
    game,
    timeMs: Math.max(timeMs, 0),
    clicks: mouse.clicks,
    movesMade,
    pointer: mouse.pointer,
    pressed: pressedCells(mouse, game),
  };
}
