import { opponentOf, type Colour } from '../rule.js';
import { START, type GameRecord, type RecordNode, type RecordSetup } from './record.js';
import { createRecord } from './replay.js';
import { writeProperty } from './sgf-syntax.js';
import { RULE_NAMES, timeInComment, writePoint, writeResult } from './sgf-values.js';

/** A property's name, and its value or values. One with no value is left out. */
type Entry = readonly [string, string | readonly string[] | undefined];

/** A record as SGF, with all its variations. Several of these, joined, are a collection. */
export function formatSgf(setup: RecordSetup): string {
  const record = createRecord(setup);
  const { nodes } = record;
  const children = new Map<number, number[]>();
  for (const [index, { parent }] of nodes.entries()) {
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)!.push(index);
  }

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
    const toMove = node?.move === undefined ? next.toMove : opponentOf(next.toMove);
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
    ['AB', start.black.map(writePoint)],
    ['AW', start.white.map(writePoint)],
    ['PL', isSetUp ? letterOf(start.toMove) : undefined],
    ['C', record.comment],
  ]);
}

function writeNode({ move, timeMs, comment, properties = {} }: RecordNode, colour: Colour): string {
  return writeEntries([
    [letterOf(colour), move && writePoint(move)],
    ['MT', timeMs === timeInComment(comment) ? undefined : timeMs?.toString()],
    ['C', comment],
    ...Object.entries(properties),
  ]);
}

function writeEntries(entries: readonly Entry[]): string {
  const properties = entries.map(([name, value = []]) => {
    const values = typeof value === 'string' ? [value] : value;
    return values.length === 0 ? '' : writeProperty(name, values);
  });
  return `;${properties.join('')}`;
}

function letterOf(colour: Colour): string {
  return colour === 'black' ? 'B' : 'W';
}
