/** RMV, the replays of Viennasweeper, in versions 1 and 2. */
import type { Point } from '@grid-games/grid-core';
import { CELL_PIXELS } from '../rawvf-events.js';
import { ByteReader, readBoard, readSize, unknownVersion } from './byte-reader.js';
import { MouseLog, NUMBERED_CODES, unknownEvent } from './mouse-log.js';
import { modeName, type Recording } from './recording.js';
import { latin1, utf8, type Decode } from './text.js';

const SIGNATURE = '*rmv';
const LATEST_VERSION = 2;
/** Version 1 measures the pointer from the corner of the window, in which the board stands here. */
const BOARD_IN_WINDOW = { x: 12, y: 56 };

const CLOCK_CHANGE = 0;
const SHORT_MOVE = 28;
const ENDINGS = new Map<number, Recording['status']>([
  [15, 'lost'],
  [16, 'won'],
  [17, undefined],
]);

type Section = 'program' | 'player' | 'board' | 'flags' | 'properties' | 'events';

export function isRmv(bytes: Uint8Array): boolean {
  return latin1(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

export function readRmv(bytes: Uint8Array, decodeUndeclared: Decode): Recording {
  const reader = new ByteReader(bytes, SIGNATURE.length);
  const version = reader.unsigned(2);
  if (version < 1 || version > LATEST_VERSION) {
    throw unknownVersion('RMV', SIGNATURE.length, version, LATEST_VERSION);
  }
  const sections = readSections(reader, version);
  const { properties } = sections;
  const [marks, noFlags] = properties.take(2);
  const mode = modeName(properties.unsigned(1), properties.offset - 1);
  // After the level, version 1 may say that its text is UTF-8. Version 2 has two bytes of 3BV.
  const isUtf8 = version > 1 || properties.bytes[properties.offset + 1] === 1;
  if (version > 1) properties.skip(3);
  const cellPixels = version > 1 ? properties.within(1, 'square size', 1, 255) : CELL_PIXELS;

  const timestamp = sections.board.unsigned(4);
  const board = readBoard(sections.board, readSize(sections.board));
  const log = new MouseLog(sections.events, cellPixels);
  for (const { x, y } of readFlags(sections.flags)) {
    log.flag({ x: (x + 0.5) * cellPixels, y: (y + 0.5) * cellPixels }, 0);
  }
  const ending = readEvents(sections.events, log, version);

  const program = latin1(bytes.subarray(sections.program.offset, sections.player.offset));
  const [, name, release] = /^(.*?)(?: - (.*?))? *(?:Copyright|\([cC]\)|\0|$)/.exec(program) ?? [];
  const hasName = sections.player.unsigned(2) > 0;
  return {
    board,
    player: hasName ? (isUtf8 ? utf8 : decodeUndeclared)(sections.player.counted()) : '',
    headers: {
      Program: name,
      Version: release,
      Timestamp: String(timestamp),
      Mode: mode,
      Style: noFlags ? 'NF' : 'FL',
    },
    questionMarks: marks !== 0,
    events: log.events,
    ...ending,
  };
}

/** A reader for each section, which cannot run into the next. Their lengths come first. */
function readSections(reader: ByteReader, version: number): Record<Section, ByteReader> {
  // Version 2 names its recorder, and both give the length of the file.
  reader.skip(version > 1 ? 6 : 4);
  const summary = version > 1 ? 0 : reader.unsigned(2);
  const lengths = Array.from({ length: 5 }, () => reader.unsigned(2));
  const extensions = version > 1 ? reader.unsigned(2) : 0;
  // The events end themselves, and the checksum is not read.
  reader.skip(6 + summary);
  const next = (): ByteReader => {
    const start = reader.offset;
    reader.skip(lengths.shift()!);
    return new ByteReader(reader.bytes.subarray(0, reader.offset), start);
  };
  const sections = { program: next(), player: next(), board: next(), flags: next() };
  const properties = next();
  reader.skip(extensions);
  return { ...sections, properties, events: reader };
}

function readFlags(reader: ByteReader): Point[] {
  const length = reader.offset < reader.bytes.length ? reader.unsigned(2) : 0;
  return Array.from({ length }, () => ({ x: reader.unsigned(1), y: reader.unsigned(1) }));
}

function readEvents(
  reader: ByteReader,
  log: MouseLog,
  version: number,
): Pick<Recording, 'timeMs' | 'status'> {
  const corner = version > 1 ? { x: 0, y: 0 } : BOARD_IN_WINDOW;
  let pixel: Point | undefined;
  let timeMs = 0;
  for (;;) {
    const value = reader.unsigned(1);
    const code = NUMBERED_CODES[value - 1];
    if (code !== undefined) {
      const isFirst = pixel === undefined;
      timeMs = reader.unsigned(3);
      // This says which buttons are down, which the events say too.
      reader.skip(1);
      pixel = { x: reader.int16() - corner.x, y: reader.int16() - corner.y };
      // Recording begins with the release that starts the clock.
      if (isFirst && code !== 'lc') log.add('lc', pixel, timeMs);
      log.add(code, pixel, timeMs);
    } else if (value === SHORT_MOVE && pixel !== undefined) {
      timeMs += reader.unsigned(1);
      const nibbles = reader.unsigned(1);
      pixel = { x: pixel.x + ((nibbles << 24) >> 28), y: pixel.y + ((nibbles << 28) >> 28) };
      log.add('mv', pixel, timeMs);
    } else if (ENDINGS.has(value)) {
      return { status: ENDINGS.get(value), timeMs: reader.unsigned(3) };
    } else if (value === CLOCK_CHANGE) reader.skip(4);
    else if (isCellChange(value)) reader.skip(2);
    else throw unknownEvent(reader.offset - 1, value);
  }
}

/** What a cell came to show, which playback works out for itself. */
function isCellChange(code: number): boolean {
  return code >= 9 && code <= 27;
}
