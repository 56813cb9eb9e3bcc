import { normaliseText, stripMarkup } from '@grid-games/grid-core';
import type { Colour } from '../rule.js';
import { checkEmptyStart } from './check-record.js';
import {
  boardSize,
  checkMoveCount,
  checkNodeCount,
  unexpected,
  type Draft,
  type Source,
} from './draft.js';
import { mainLine, type RecordNode, type RecordSetup } from './record.js';
import { createRecord } from './replay.js';

/** The start of a header line. */
export const PSQ_START = /(?:^|\n)[ \t]*piskvorky[ \t]*\d+[ \t]*[x×]/i;
const HEADER = /^piskvorky\s*(\d+)\s*[x×]\s*(\d+)/i;
const MOVE = /^(-?\d+)\s*,\s*(-?\d+)(?:\s*,\s*(-?\d{1,15}))?[\s,]*$/;
const CLOSING_CODE = /^-?\d+[\s,]*$/;
/** A line that starts like a move is never taken for a name, or a damaged move would be lost. */
const NUMERIC = /^-?\d+\s*([,;.\t]|\s\d|$)|^[^,]{0,4},\s*\d+\s*,\s*\d+$/;
const UNKNOWN_NAME = '?';

/** The main line as a Piskvork file, with times and names. The form has no place for the rule. */
export function formatPsq(setup: RecordSetup): string {
  const record = createRecord(setup);
  checkEmptyStart(record, '.psq file');
  const { size, players } = record;
  const lines = [`Piskvorky ${size}x${size}, 11:11, 0`];
  for (const { move, timeMs = 0 } of mainLine(record.nodes)) {
    if (move !== undefined) lines.push(`${move.x + 1},${move.y + 1},${timeMs}`);
  }
  if (players.black !== undefined || players.white !== undefined) {
    lines.push(nameLine(players.black), nameLine(players.white));
  }
  return [...lines, '-1', ''].join('\r\n');
}

/** The games of a text, each under its own header. */
export function readPsq(text: string): Draft[] {
  checkMoveCount(text, /\n\d+,\d/);
  const written = text.split('\n').map((line) => line.trim());
  const lines = written.map((line) => line && normaliseText(line).trim());
  const headers = lines.flatMap((line, index) => (PSQ_START.test(line) ? [index] : []));
  let count = 0;
  return headers.map((header, index) => {
    const end = headers[index + 1];
    const draft = readGame(lines.slice(header, end), written.slice(header, end), header + 1);
    checkNodeCount((count += draft.nodes.length + 1));
    return draft;
  });
}

/** `written` are the same lines with their full-width characters, which names keep. */
function readGame(lines: readonly string[], written: readonly string[], firstLine: number): Draft {
  const header = HEADER.exec(lines[0]!);
  if (header === null) throw unexpected(lines[0]!, firstLine, 'a size such as 15x15');
  const size = boardSize(header[1]!, header[2]!, firstLine);
  const nodes: RecordNode[] = [];
  const sources: Source[] = [];
  const names: string[] = [];
  let isClosed = false;
  for (const [index, text] of lines.entries()) {
    if (index === 0 || text === '') continue;
    const line = firstLine + index;
    const move = MOVE.exec(text);
    if (move !== null) {
      if (isClosed || names.length > 0) throw unexpected(text, line, 'the end of the game');
      nodes.push(nodeOf(move, nodes.length - 1));
      sources.push({ line, text });
      checkNodeCount(nodes.length);
    } else if (CLOSING_CODE.test(text)) {
      isClosed = true;
    } else if (!isClosed) {
      if (NUMERIC.test(text) || names.length === 2) throw unexpected(text, line, 'x,y,time');
      names.push(written[index]!);
    }
  }
  // Names come in pairs, so a lone line at the very end is a note.
  const players = isClosed || names.length === 2 ? playersOf(names) : {};
  return { size, nodes, sources, players, line: firstLine };
}

function nodeOf([, x, y, time]: RegExpExecArray, parent: number): RecordNode {
  const move = { x: Number(x) - 1, y: Number(y) - 1 };
  // Zero is what programs write for a move that they did not time.
  return Number(time) > 0 ? { parent, move, timeMs: Number(time) } : { parent, move };
}

function playersOf([black, white]: readonly string[]): Partial<Record<Colour, string>> {
  return {
    ...(black !== undefined && black !== UNKNOWN_NAME && { black }),
    ...(white !== undefined && white !== UNKNOWN_NAME && { white }),
  };
}

/** The form has no escapes, so a name that would be read as something else is put in brackets. */
function nameLine(name = ''): string {
  const line = normaliseText(name, { keepWidth: true }).replace(/\n+/g, ' ').trim();
  const plain = normaliseText(line).trim();
  if (plain === '') return UNKNOWN_NAME;
  const isMarkup = stripMarkup(`-\n${plain}`) !== `-\n${plain}`;
  return isMarkup || NUMERIC.test(plain) || PSQ_START.test(plain) ? `[${line}]` : line;
}
