import { normaliseText } from '@grid-games/grid-core';
import { formatPoint, namedPoint } from '../notation.js';
import type { Rule } from '../rule.js';
import { checkEmptyStart } from './check-record.js';
import { boardSize, checkNodeCount, unexpected, type Draft, type Source } from './draft.js';
import type { RecordNode, RecordSetup } from './record.js';
import { createRecord } from './replay.js';
import { readRule } from './sgf-values.js';

/** A point; a move number; a separator; or else a word that has no place in a list. */
const TOKEN = /([a-z])(\d+)|\d+(?:[.):、]|(?=[\s,;]+[a-z]))|[\s,;.、。"'→–-]|(\S+)/gi;

/** A line above the moves is a title if nothing in it could be a point, however mistyped. */
const POINT_LIKE = /[a-z]\d{1,2}(?!\d)|^\s*[a-z]\d/i;
/** What holds a letter and a digit but no point: an address, a version, or a name such as game12. */
const NO_POINT = /\bhttps?:\S+|\bv\d+\.\d|\b[a-z]{3,}\d+\b/gi;
/** A line below the moves is a note if it also has a word, or is a result such as `1-0`. */
const NOTE = /[a-z]{3}|(?![a-z])\p{L}|^\s*(?:1-0|0-1|1\/2-1\/2)\s*$/iu;

const SIDES = /\b(\d{1,3}) ?[x×] ?(\d{1,3})\b/i;
const SIZE_LINE = /^[\s#]*(?:board )?size ?[:=]? ?(\d+)\s*$/i;
const RULE_LINE = /^[\s#]*rules? ?[:=](.*)/i;

/** The main line as names with spaces between, such as `h8 i9 j10`. */
export function formatMoveList(setup: RecordSetup): string {
  const record = createRecord(setup);
  checkEmptyStart(record, 'move list');
  return record.moves.map((move) => formatPoint(move, record.size)).join(' ');
}

/** The one game of a text, or none if it has no move. */
export function readMoveList(text: string, usualSize: number): Draft[] {
  const lines = normaliseText(text).split('\n');
  const isComment = (line: string): boolean => line.trimStart().startsWith('#');
  const hasMoves = (line: string): boolean =>
    !isComment(line) && POINT_LIKE.test(line.replace(SIDES, '').replace(NO_POINT, ''));
  const first = Math.max(lines.findIndex(hasMoves), 0);
  const last = lines.findLastIndex(hasMoves);
  const { size = usualSize, rule } = readTitle(lines.slice(0, first));
  const nodes: RecordNode[] = [];
  const sources: Source[] = [];
  for (let index = first; index < lines.length; index++) {
    const [written, line] = [lines[index]!, index + 1];
    if (written === '' || isComment(written)) continue;
    if (nodes.length > 0 && index > last && NOTE.test(written)) break;
    for (const [token, column, row, stray] of written.matchAll(TOKEN)) {
      if (stray !== undefined) throw unexpected(stray, line, 'a move such as h8');
      if (column === undefined) continue;
      nodes.push({ parent: nodes.length - 1, move: namedPoint(column, row!, size) });
      sources.push({ line, text: token });
      checkNodeCount(nodes.length);
    }
  }
  return nodes.length === 0 ? [] : [{ size, rule, nodes, sources, line: first + 1 }];
}

/** What the lines above the moves say of the board. A point's name means another on another size. */
function readTitle(lines: readonly string[]): { size?: number; rule?: Rule } {
  const stated: { size?: number; rule?: Rule } = {};
  for (const [index, line] of lines.entries()) {
    const [, width, height = width] = SIDES.exec(line) ?? SIZE_LINE.exec(line) ?? [];
    if (width !== undefined) stated.size = boardSize(width, height!, index + 1);
    const rule = RULE_LINE.exec(line)?.[1];
    if (rule !== undefined) stated.rule = readRule(rule);
  }
  return stated;
}
