import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  boardFigures,
  formatEvf,
  formatMbf,
  formatRawvf,
  gameFigures,
  parseMbf,
  parseRawvf,
  parseReplay,
  playReplay,
  replayFromMoves,
  type Board,
} from '@grid-games/minesweeper';
import { eachFile, eachLine, type Suite } from '../../../../tools/conformance/suite.js';

/** Efficiency is given to three places. */
const EFFICIENCY_TOLERANCE = 0.001;

interface KnownBoard {
  rows: string[];
  bbbv: number;
  openings: number;
  islands: number;
  zini: number;
}

type Figure = 'Time' | '3BV' | 'Solved3BV' | 'IOE' | 'ZiNi' | 'Openings' | 'Islands';

interface KnownGame {
  name: string;
  rows: string[];
  computed: Record<Figure | `${'' | 'Left' | 'Right' | 'Double'}Clicks`, number>;
}

/** A replay file of a won game, with those of its figures that are known. */
interface KnownFile {
  file: string;
  width?: number;
  height?: number;
  mines?: number;
  bbbv?: number;
  timeMs?: number;
}

function boardFromRows(rows: readonly string[]): Board {
  const mines = rows.flatMap((row, y) =>
    [...row.matchAll(/\*/g)].map(({ index }) => ({ x: index, y })),
  );
  return { width: rows[0]?.length ?? 0, height: rows.length, mines };
}

function checkBoard({ rows, bbbv, openings, islands, zini }: KnownBoard): void {
  assert.deepEqual(boardFigures(boardFromRows(rows)), { bbbv, openings, islands, zini });
}

function checkGame({ name, rows, computed }: KnownGame, folder: string): void {
  const replay = parseRawvf(readFileSync(join(folder, 'rawvf', `${name}.rawvf`), 'utf8'));
  assert.deepEqual(replay.board, boardFromRows(rows));
  const { end } = playReplay(replay);
  assert.equal(end.game.status, computed.Solved3BV === computed['3BV'] ? 'won' : 'lost');
  const { clicks, efficiency = NaN, ...figures } = gameFigures(end);
  const found = {
    Time: figures.timeMs / 1000,
    '3BV': figures.bbbv,
    Solved3BV: figures.solvedBbbv,
    Clicks: clicks.total,
    LeftClicks: clicks.left,
    RightClicks: clicks.right,
    DoubleClicks: clicks.chord,
    ZiNi: figures.zini,
    Openings: figures.openings,
    Islands: figures.islands,
  };
  assert.deepEqual({ ...computed, ...found }, computed);
  assert.ok(Math.abs(efficiency - computed.IOE) <= EFFICIENCY_TOLERANCE, `IOE is ${efficiency}`);
}

function checkRawvfRoundTrip(file: string): void {
  const replay = parseRawvf(readFileSync(file, 'utf8'));
  assert.deepEqual(parseRawvf(formatRawvf(replay)), replay);
  // The same game, had it been played by touch or keyboard.
  const { moves, end } = playReplay(replay);
  const tapped = replayFromMoves({ board: replay.board, settings: replay.settings, moves });
  assert.deepEqual(playReplay(parseRawvf(formatRawvf(tapped))).end.game, end.game);
}

function checkReplayFile({ file, ...known }: KnownFile, folder: string): void {
  const replay = parseReplay(readFileSync(join(folder, file)));
  const written = [parseReplay(formatEvf(replay)), parseRawvf(formatRawvf(replay))];
  for (const { end } of [replay, ...written].map((read) => playReplay(read))) {
    const { width, height, mines, status } = end.game;
    const { bbbv, timeMs } = gameFigures(end);
    const found = { width, height, mines, bbbv, timeMs };
    assert.equal(status, 'won');
    assert.deepEqual(found, { ...found, ...known });
  }
}

function checkMbf(file: string): void {
  const bytes = new Uint8Array(readFileSync(file));
  const board = parseMbf(bytes);
  assert.deepEqual(formatMbf(board), bytes);
  // A round trip alone would pass with x and y swapped on both sides.
  const twin = join(dirname(file), '../rawvf', `${basename(file, '.mbf')}.rawvf`);
  if (!existsSync(twin)) return;
  const mines = board.mines.toSorted((first, second) => first.y - second.y || first.x - second.x);
  assert.deepEqual({ ...board, mines }, parseRawvf(readFileSync(twin, 'utf8')).board);
}

export const replaySuites: Suite[] = [
  {
    name: 'minesweeper 3BV, openings, islands and ZiNi',
    data: 'minesweeper/3bv.jsonl',
    cases: eachLine(checkBoard),
  },
  {
    name: 'minesweeper replays, from mouse events to figures',
    data: 'minesweeper/replays.jsonl',
    cases: eachLine(checkGame, ({ name }) => name),
  },
  {
    name: 'minesweeper AVF, EVF, MVF and RMV replays',
    data: 'minesweeper/binary.jsonl',
    cases: eachLine(checkReplayFile, ({ file }) => file),
  },
  {
    name: 'minesweeper RAWVF round trips',
    data: 'minesweeper/rawvf',
    cases: eachFile(checkRawvfRoundTrip, '.rawvf'),
  },
  {
    name: 'minesweeper MBF round trips',
    data: 'minesweeper/mbf',
    cases: eachFile(checkMbf, '.mbf'),
  },
];
