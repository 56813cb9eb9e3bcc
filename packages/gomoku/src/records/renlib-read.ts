import {
  checkBoolean,
  checkBytes,
  checkChoice,
  checkFunction,
  checkLimit,
  checkObject,
  contains,
  FormatError,
  pointAt,
} from '@grid-games/grid-core';
import { square } from '../board.js';
import { lettersOf } from '../notation.js';
import { rules, type Rule } from '../rule.js';
import { MAX_NODES } from './check-record.js';
import { append, checkNodeCount, type Draft, type Source, type Tree } from './draft.js';
import { withPlayableLines } from './mend.js';
import { START, type GameRecord, type RecordNode } from './record.js';
import {
  FLAGS,
  HEADER_LENGTH,
  NO_POINT,
  pointOfByte,
  SIGNATURE,
  SIZE,
  startsWith,
  VERSION,
} from './renlib-bytes.js';
import { EntryReader, type Entry } from './renlib-syntax.js';
import { settle } from './settle.js';

/** Room for the most nodes, with comments. */
const MAX_BYTES = 10_000_000;
/** The oldest libraries have no header, and open on the centre. */
const CENTRE = 0x78;
const POS_PASS = 0xf0;
const RULES_TO_TRY = ['renju', 'freestyle', 'standard'] as const;

/** What to assume of a RenLib file, which states neither its rule nor its encoding. */
export interface RenLibOptions {
  /** By default renju, unless only another rule lets every line be played. */
  readonly rule?: Rule;
  /** Turns a comment's or a label's bytes into text. By default they are taken as Latin-1. */
  readonly decode?: (bytes: Uint8Array) => string;
  /** Whether a library that is cut short is read as far as it goes, rather than refused. */
  readonly partial?: boolean;
}

/** A node whose notes are still being gathered. */
type Growing = { -readonly [Field in keyof RecordNode]: RecordNode[Field] } & {
  properties?: Record<string, string[]>;
};

/**
 * Reads a RenLib library (`.lib`) or position (`.pos`), told apart by content, as one record with
 * its whole tree. Throws a `FormatError`, with the `byte` at fault if there is one.
 */
export function parseRenLib(bytes: Uint8Array, options: RenLibOptions = {}): GameRecord {
  checkBytes('bytes', bytes);
  checkObject('options', options);
  if (options.rule !== undefined) checkChoice('rule', options.rule, rules);
  if (options.decode !== undefined) checkFunction('decode', options.decode);
  if (options.partial !== undefined) checkBoolean('partial', options.partial);
  checkLimit('bytes', bytes.length, MAX_BYTES);
  const draft = readFile(bytes, options);
  for (const rule of options.rule === undefined ? RULES_TO_TRY : [options.rule]) {
    try {
      return settle(draft, rule);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }
  // RenLib knows no end to a game, so a large library has lines that go on past one.
  return settle(withPlayableLines(draft, options.rule ?? 'renju', ['late', 'illegal']), undefined);
}

function readFile(bytes: Uint8Array, { decode, partial = false }: RenLibOptions): Draft {
  if (startsWith(bytes, SIGNATURE)) {
    if (bytes.length < HEADER_LENGTH) throw cutShort(bytes.length);
    checkVersion(bytes[SIGNATURE.length]!, bytes[SIGNATURE.length + 1]!);
    return readLibrary(new EntryReader(bytes, HEADER_LENGTH, decode), partial);
  }
  if (isPosition(bytes)) return readPosition(bytes);
  // With no header to go by, a library is told from a text by a flag byte that no text has.
  if (bytes[0] === CENTRE && bytes.includes(0))
    return readLibrary(new EntryReader(bytes, 0, decode), partial);
  if (bytes.length === 0) throw new FormatError('empty-record', 'The file is empty.');
  throw new FormatError('not-a-record', 'The file is not a RenLib library or position.');
}

function cutShort(byte: number): FormatError {
  return new FormatError('unfinished-record', `The file is cut short at byte ${byte}.`, { byte });
}

function checkVersion(major: number, minor: number): void {
  if (major < VERSION[0] || (major === VERSION[0] && minor <= VERSION[1])) return;
  const value = `${major}.${minor}`;
  const message = `The library is of version ${value}, and this release reads up to ${VERSION.join('.')}.`;
  throw new FormatError('unknown-version', message, { field: 'version', value });
}

/** A `.pos` file has no signature: only a count, and that many different points. */
function isPosition(bytes: Uint8Array): boolean {
  if (bytes[0] !== bytes.length - 1) return false;
  const points = bytes.subarray(1).filter((byte) => byte !== POS_PASS);
  return points.every((byte) => byte < SIZE ** 2) && new Set(points).size === points.length;
}

function readPosition(bytes: Uint8Array): Draft {
  const tree: Tree = { nodes: [], sources: [] };
  for (let byte = 1; byte < bytes.length; byte++) {
    append(tree, bytes[byte] === POS_PASS ? 'pass' : pointAt(square(SIZE), bytes[byte]!), { byte });
  }
  return { ...tree, size: SIZE, place: { byte: 0 } };
}

/** The entries come depth first. Each says whether it has children, and whether a sibling follows them. */
function readLibrary(reader: EntryReader, partial: boolean): Draft {
  const root: Growing = { parent: START };
  const nodes: Growing[] = [];
  const sources: Source[] = [];
  const forks: number[] = [];
  let parent = START;
  let [isAtLeaf, hasLeaves] = [false, false];
  for (let count = 0; !reader.isAtEnd; count++) {
    if (isAtLeaf && parent === START && reader.isAtPadding) break;
    // A label can have an entry of its own.
    checkLimit('nodes', count, 2 * MAX_NODES);
    const entry = reader.read();
    if (entry === undefined && partial) break;
    if (entry === undefined) throw cutShort(reader.length);
    const { point, flags, byte } = entry;
    const above = nodes[parent] ?? root;
    isAtLeaf = (flags & FLAGS.isLeaf) !== 0;
    hasLeaves ||= isAtLeaf;
    if (flags & FLAGS.hasSibling) forks.push(parent);
    if (count === 0 && point === NO_POINT) {
      addNotes(root, entry);
    } else {
      const node = nodeOf(entry, parent);
      if (node.move && entry.label)
        addProperty(above, 'LB', `${lettersOf(node.move)}:${entry.label}`);
      if (!(isAtLeaf && flags & FLAGS.isLabelOnly)) {
        addNotes(node, entry);
        checkNodeCount(nodes.push(node));
        sources.push({ byte });
        parent = nodes.length - 1;
      }
    }
    if (isAtLeaf) parent = forks.pop() ?? START;
  }
  // A saved position closes no line, and a saved branch leaves forks open, so only this shows a cut.
  if (hasLeaves && !isAtLeaf && !partial) throw cutShort(reader.length);
  const { comment, properties } = root;
  return { size: SIZE, nodes, sources, comment, properties, place: { byte: 0 } };
}

function nodeOf({ point, byte }: Entry, parent: number): Growing {
  if (point === NO_POINT) return { parent, edit: { type: 'pass' } };
  const move = pointOfByte(point);
  if (contains(square(SIZE), move)) return { parent, move };
  const message = `Byte ${byte} names no point of the ${SIZE}×${SIZE} board.`;
  throw new FormatError('off-board', message, { byte, value: point, limit: SIZE });
}

function addNotes(node: Growing, { comment, flags }: Entry): void {
  if (comment !== '') node.comment = comment;
  if (flags & FLAGS.isMarked) addProperty(node, 'HO', '1');
}

function addProperty(node: Growing, name: string, value: string): void {
  const properties: Record<string, string[]> = (node.properties ??= {});
  (properties[name] ??= []).push(value);
}
