import { checkInteger, contains, indexOf, type Point, type Size } from '@grid-games/grid-core';
import type { Board } from '../../board.js';
import { boardFigures } from '../../figures/figures.js';
import { plainEvents } from '../../replay/plain-events.js';
import { playReplay } from '../../replay/playback.js';
import type { Replay } from '../../replay/replay.js';
import { CELL_PIXELS, codeOf } from '../rawvf-events.js';
import { headerText } from '../rawvf-headers.js';
import { END_UNSIGNED, WON } from './evf-parse.js';
import { NUMBERED_CODES } from './mouse-log.js';
import { CLOCK_SLIP_MS, MODES } from './recording.js';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The latest version that every program with an EVF reader knows. */
const VERSION = 3;
const NO_FLAGS = 0x10;
const MARKS_OFF = 0x80;
/** Three bytes of milliseconds: a little over four and a half hours. */
const MAX_SPAN_MS = 0xff_ffff;

/**
 * Writes a replay as EVF, which Metasweeper and the ranking sites' players open. The game's time
 * runs from its first reveal. Question marks are left out, and every chord by the left button alone
 * becomes one by both. The file has no checksum, and does not claim to be official.
 */
export function formatEvf(replay: Replay): Uint8Array<ArrayBuffer> {
  const { moves, end, reel } = playReplay(replay);
  const { board, player = '', headers = {} } = replay;
  const events = plainEvents({ ...replay, events: reel.events });
  const firstMs = Math.round(events[0]?.timeMs ?? 0);
  const lastMs = Math.round(events.at(-1)?.timeMs ?? 0);
  checkInteger('timeMs', lastMs - firstMs, 0, MAX_SPAN_MS);
  const openedMs = Math.round(moves.find(({ type }) => type === 'reveal')?.timeMs ?? lastMs);
  // A first reveal that was logged a tick after the clock started must not better the score.
  const startMs = openedMs > 0 && openedMs <= CLOCK_SLIP_MS ? 0 : openedMs;
  const hasFlags = moves.some(({ type }) => type === 'flag');
  // After the player come two more names, the start, the end, the country and the device.
  const names = [headers.Program ?? 'Grid Games', player, '', '', '0', '0', headers.Country, ''];

  const bytes = [
    VERSION,
    (end.game.status === 'won' ? WON : 0) | (hasFlags ? 0 : NO_FLAGS),
    MARKS_OFF,
    board.height,
    board.width,
    ...bigEndian(board.mines.length, 2),
    CELL_PIXELS,
    ...bigEndian(Math.max(MODES.indexOf(headers.Mode ?? ''), 0), 2),
    ...bigEndian(boardFigures(board).bbbv, 2),
    ...bigEndian(lastMs - startMs, 3),
    ...names.flatMap((name = '') => [...new TextEncoder().encode(headerText(name)), 0]),
    ...mineBits(board),
  ];
  for (const event of events) {
    const { x, y } = pixelOf(event.at, board);
    bytes.push(NUMBERED_CODES.indexOf(codeOf(event)) + 1);
    bytes.push(...bigEndian(Math.round(event.timeMs) - firstMs, 3));
    bytes.push(...bigEndian(x, 2), ...bigEndian(y, 2));
  }
  bytes.push(END_UNSIGNED);
  return Uint8Array.from(bytes);
}

function bigEndian(value: number, length: number): number[] {
  return Array.from({ length }, (_, byte) => (value >> (8 * (length - 1 - byte))) & 0xff);
}

function mineBits(board: Board): Uint8Array {
  const bits = new Uint8Array(Math.ceil((board.width * board.height) / 8));
  for (const mine of board.mines) {
    const index = indexOf(board, mine);
    bits[index >> 3]! |= 0x80 >> (index & 7);
  }
  return bits;
}

/** The format has one place for a pointer that is off the board: just past the last corner. */
function pixelOf(at: Point, size: Size): Point {
  const isOn = contains(size, { x: Math.floor(at.x), y: Math.floor(at.y) });
  const { x, y } = isOn ? at : { x: size.width, y: size.height };
  return { x: Math.floor(x * CELL_PIXELS), y: Math.floor(y * CELL_PIXELS) };
}
