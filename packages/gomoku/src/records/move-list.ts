import { normaliseText } from '@grid-games/grid-core';
import { formatPoint, namedPoint } from '../notation.js';
import { checkEmptyStart, checkNodeCount, unexpected, type Draft, type Source } from './draft.js';
import type { RecordNode, RecordSetup } from './record.js';
import { createRecord } from './replay.js';

/** A point; a move number; a separator; or else a word that has no place in a list. */
const TOKEN = /([a-z])(\d+)|\d+(?:[.):、]|(?=[\s,;]+[a-z]))|[\s,;.、。"'→–-]|(\S+)/gi;

/** A line above the moves is a title if nothing in it could be a point, however mistyped. */
const POINT_LIKE = /[a-z]\d{1,2}(?!\d)|^\s*[a-z]\d/i;

/** The main line as names with spaces between, such as `h8 i9 j10`. */
export function formatMoveList(setup: RecordSetup): string {
  const record = createRecord(setup);
  checkEmptyStart(record, 'move list');
  return record.moves.map((move) => formatPoint(move, record.size)).join(' ');
}

export function readMoveList(text: string, size: number): Draft {
  const lines = normaliseText(text)
    .split('\n')
    .map((line) => (line.trimStart().startsWith('#') ? '' : line));
  const first = Math.max(
    lines.findIndex((line) => POINT_LIKE.test(line)),
    0,
  );
  const nodes: RecordNode[] = [];
  const sources: Source[] = [];
  for (let index = first; index < lines.length; index++) {
    const line = index + 1;
    for (const [token, column, row, stray] of lines[index]!.matchAll(TOKEN)) {
      if (stray !== undefined) throw unexpected(stray, line, 'a move such as h8');
      if (column === undefined) continue;
      nodes.push({ parent: nodes.length - 1, move: namedPoint(column, row!, size) });
      sources.push({ line, text: token });
      checkNodeCount(nodes.length);
    }
  }
  return { size, nodes, sources, line: first + 1 };
}
