import { lettersOf } from '../notation.js';
import { opponentOf, type Colour } from '../rule.js';
import type { Edit } from '../set-up.js';
import { childrenOf, START, type GameRecord, type RecordNode, type RecordSetup } from './record.js';
import { createRecord } from './replay.js';
import { RULE_NAMES, timeInComment, writeResult } from './sgf-values.js';

/** A property's name, and its value or values. One with no value is left out. */
type Entry = readonly [string, string | readonly string[] | undefined];

/** A record as SGF, with all its variations. Several of these, joined, are a collection. */
export function formatSgf(setup: RecordSetup): string {
  const record = createRecord(setup);
  const { nodes } = record;
  const children = childrenOf(nodes);

  const parts = ['('];
  const pending: (string | { index: number; toMove: Colour })[] = [
    { index: START, toMove: record.start.toMove },
  ];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string') {
      parts.push(next);
      continue;
    }
    const node = nodes[next.index];
    parts.push(node === undefined ? `${writeRoot(record)}\n` : writeNode(node, next.toMove));
    const toMove = node === undefined ? next.toMove : turnAfter(node, next.toMove);
    const following = children.get(next.index) ?? [];
    for (const index of following.toReversed()) {
      // A reader drops an empty node unless it opens a variation.
      if (following.length === 1 && writeNode(nodes[index]!, toMove) !== ';')
        pending.push({ index, toMove });
      else pending.push(')', { index, toMove }, '\n(');
    }
  }
  return `${parts.join('')})\n`;
}

function turnAfter({ move, edit }: RecordNode, toMove: Colour): Colour {
  if (edit?.type === 'set-up') return edit.toMove ?? toMove;
  return (move ?? edit) === undefined ? toMove : opponentOf(toMove);
}

function writeRoot(record: GameRecord): string {
  const { start, players, rule } = record;
  const { RU = RULE_NAMES[rule], RE = writeResult(record.result), ...others } = record.properties;
  const isSetUp = start.black.length + start.white.length > 0 || start.toMove === 'white';
  return writeEntries([
    ['FF', '4'],
    ['GM', '4'],
    ['CA', 'UTF-8'],
    ['SZ', String(record.size)],
    ['RU', RU],
    ['PB', players.black],
    ['PW', players.white],
    ['RE', RE],
    ...Object.entries(others),
    ['AB', start.black.map(lettersOf)],
    ['AW', start.white.map(lettersOf)],
    ['PL', isSetUp ? letterOf(start.toMove) : undefined],
    ['C', record.comment],
  ]);
}

function writeNode(node: RecordNode, colour: Colour): string {
  const { move, edit, timeMs, comment, properties = {} } = node;
  return writeEntries([
    [letterOf(colour), move && lettersOf(move)],
    ...(edit === undefined ? [] : editEntries(edit, colour)),
    ['MT', timeMs === timeInComment(comment) ? undefined : timeMs?.toString()],
    ['C', comment],
    ...Object.entries(properties),
  ]);
}

function editEntries(edit: Edit, colour: Colour): Entry[] {
  if (edit.type === 'pass') return [[letterOf(colour), '']];
  const { black = [], white = [], empty = [], toMove = colour } = edit;
  const isBare = black.length + white.length + empty.length === 0;
  return [
    // An empty list is what shows that a node is a set-up, though it moves no stone.
    ['AE', isBare ? '' : empty.map(lettersOf)],
    ['AB', black.map(lettersOf)],
    ['AW', white.map(lettersOf)],
    ['PL', letterOf(toMove)],
  ];
}

function writeEntries(entries: readonly Entry[]): string {
  const properties = entries.map(([name, value = []]) => {
    const values = typeof value === 'string' ? [value] : value;
    return values.length === 0
      ? ''
      : name + values.map((text) => `[${escaped(name, text)}]`).join('');
  });
  return `;${properties.join('')}`;
}

function escaped(name: string, value: string): string {
  // After a character that is not ASCII, a reader may take `[` for the sign of a lost `]`.
  const text = value.replace(/[\u0080-\uFFFF]/.test(value) ? /[\\[\]]/g : /[\\\]]/g, '\\$&');
  // These values have two parts, so any colon but the one between them is escaped.
  const divider = name === 'AP' ? text.lastIndexOf(':') : text.indexOf(':');
  if (!['AP', 'FG', 'LB'].includes(name)) return text;
  return text.replace(/:/g, (colon, index) => (index === divider ? colon : '\\:'));
}

function letterOf(colour: Colour): string {
  return colour === 'black' ? 'B' : 'W';
}
