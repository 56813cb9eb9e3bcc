import { checkLimit, contains, type Point, type Size } from '@grid-games/grid-core';
import type { Board } from '../board.js';
import { MAX_SIDE } from '../cells.js';
import { playReplay } from '../replay/playback.js';
import { MAX_HEADERS, type Replay } from '../replay/replay.js';
import { CELL_PIXELS, readEvents } from './rawvf-events.js';
import {
  checkRules,
  freeHeaders,
  readCount,
  readHeader,
  readSwitch,
  type Header,
  type Headers,
} from './rawvf-headers.js';
import { damagedLine, excerpt, Lines, type Line } from './rawvf-lines.js';

/**
 * Reads a RAWVF replay. A damaged one gets a `FormatError` that names the line. The time, 3BV and
 * result that the file claims are dropped: `playReplay` works them out from the events.
 */
export function parseRawvf(text: string): Replay {
  const lines = new Lines(text);
  const headers = readHeaders(lines);
  checkRules(headers);
  const settings = {
    questionMarks: readSwitch(headers, 'Marks'),
    chordOnClick: readSwitch(headers, 'SuperClick'),
  };
  const cellPixels = headers.byName.has('squaresize')
    ? readCount(headers, 'SquareSize', 1, 1024)
    : CELL_PIXELS;
  const board = readBoard(lines, headers);
  const player = headers.byName.get('player')?.prose;
  const replay = {
    board,
    ...(player === undefined ? {} : { player }),
    headers: freeHeaders(headers),
    settings,
    events: readEvents(eventLines(lines, board), { ...settings, cellPixels }),
  };
  return headers.byName.has('superclick') ? replay : withLikelyChording(replay, headers);
}

/** Some programs chord on a plain click and do not say so. It shows in the result they claim. */
function withLikelyChording(replay: Replay, headers: Headers): Replay {
  const claim = headers.byName.get('status')?.value.toLowerCase();
  if (claim !== 'won' && claim !== 'lost') return replay;
  const chording = { ...replay, settings: { ...replay.settings, chordOnClick: true } };
  return [replay, chording].find((tried) => playReplay(tried).end.game.status === claim) ?? replay;
}

/** The lines after the board. Early revisions of the format have no `Events:` before them. */
function* eventLines(lines: Lines, size: Size): Generator<Line> {
  const first = lines.take();
  if (first === undefined || !/^events\s*:$|^-?\d+[.,]\d+\s/i.test(first.text)) {
    const problem = `"Events:" must follow the board's ${size.height} rows`;
    throw damagedLine('missing-line', lines.last, problem, { field: 'Events' });
  }
  yield first;
  yield* lines.rest();
}

function readHeaders(lines: Lines): Headers {
  const byName = new Map<string, Header>();
  let count = 0;
  for (const line of lines.rest()) {
    // Beside a replay's own headers are those of the format, and perhaps a title.
    checkLimit('headers', ++count, 2 * MAX_HEADERS, line.number);
    const header = readHeader(line);
    if (header === undefined) continue;
    const name = header.name.toLowerCase();
    if (name === 'board') return { byName, end: line.number };
    if (name === 'events') break;
    byName.set(name, header);
  }
  throw damagedLine('missing-line', lines.last, 'there is no "Board:" line', { field: 'Board' });
}

function readBoard(lines: Lines, headers: Headers): Board {
  const width = readCount(headers, 'Width', 1, MAX_SIDE);
  const height = readCount(headers, 'Height', width === 1 ? 2 : 1, MAX_SIDE);
  const limit = readCount(headers, 'Mines', 0, width * height - 1);
  const mines: Point[] = [];
  for (let y = 0; y < height; y++) {
    const row = lines.take()?.text ?? '';
    if (row.length !== width || /[^*0]/.test(row)) {
      const problem = `row ${y + 1} of ${height} must be ${width} cells, each * or 0`;
      throw damagedLine('bad-board-row', lines.last, problem, {
        value: excerpt(row),
        limit: width,
      });
    }
    for (let x = 0; x < width; x++) if (row[x] === '*') mines.push({ x, y });
  }
  if (mines.length !== limit) {
    const { line } = headers.byName.get('mines')!;
    const problem = `the board has ${mines.length} mines, not ${limit}`;
    throw damagedLine('mines-miscounted', line, problem, { value: mines.length, limit });
  }
  const start = headers.byName.get('startcell');
  return { width, height, mines, ...(start && { start: readStart(start, { width, height }) }) };
}

function readStart(header: Header, size: Size): Point {
  const [, column, row] = /^(\d+)\s+(\d+)$/.exec(header.value) ?? [];
  const start = { x: Number(column) - 1, y: Number(row) - 1 };
  if (contains(size, start)) return start;
  const details = { field: 'StartCell', value: excerpt(header.value) };
  const problem = 'StartCell must be the column and row of a cell';
  throw damagedLine('bad-start-cell', header.line, problem, details);
}
