import { checkLimit, FormatError, type Point } from '@grid-games/grid-core';
import type { Start } from '../game.js';
import { QUOTE_LENGTH } from '../notation.js';
import { COLOURS, type Colour } from '../rule.js';
import { NODE_FIELDS, ROOT_FIELDS } from './check-record.js';
import { boardSize, unexpected, type Draft, type Source } from './draft.js';
import { START, type Properties, type RecordNode } from './record.js';
import type { SgfNode } from './sgf-syntax.js';
import {
  plain,
  readPoint,
  readRectangle,
  readResult,
  readRule,
  timeInComment,
  writePoint,
} from './sgf-values.js';

/** Gomoku is game 4, but programs made for Go write 1, and some write 5. */
const GAME_NUMBERS = ['1', '4', '5'];
const SETUP_PROPERTIES = ['AB', 'AW', 'AE'];
/** Four times the largest board. Without a bound, a few bytes of rectangles could cost seconds. */
const MAX_SETUP_POINTS = 2000;
/** Up to this size `tt` is off the board, and SGF uses it for a pass. */
const LARGEST_WITH_TT_PASS = 19;

/** Where a line of the tree has got to. */
interface Progress {
  /** The index of its latest node in the record. */
  readonly node: number;
  readonly moves: number;
  readonly hasPassed: boolean;
}

/** Gives a tree's properties their meaning. `defaultSize` serves where it has no `SZ`. */
export function readSgfGame(tree: readonly SgfNode[], defaultSize: number): Draft {
  const head = headOf(tree);
  const root = mergeNodes(head);
  checkGameNumber(root);
  const size = sizeOf(root) ?? defaultSize;
  const { nodes, sources } = readNodes(tree, head.length, size);
  const firstColour = sources.find(({ colour }) => colour !== undefined)?.colour;
  const stones = stonesOf(head);
  // On an empty board, a first move by White is a slip unless the file says that it is meant.
  const isSetUp = stones.black.length + stones.white.length > 0;
  const toMove = isSetUp ? (firstColour ?? playerToMove(root)) : playerToMove(root);
  const rule = readRule(valueOf(root, 'RU') ?? '');
  const result = readResult(valueOf(root, 'RE') ?? '');
  return {
    size,
    rule,
    start: { ...stones, toMove },
    nodes,
    sources,
    players: playersOf(root),
    result,
    comment: commentOf(root),
    properties: otherProperties(root, [...NODE_FIELDS, ...ROOT_FIELDS]),
    line: root.line,
  };
}

/** The nodes that make the start: the root, and any that set up stones before a move or a fork. */
function headOf(tree: readonly SgfNode[]): readonly SgfNode[] {
  const childCounts = new Map<number, number>();
  for (const { parent } of tree) childCounts.set(parent, (childCounts.get(parent) ?? 0) + 1);
  let length = 1;
  for (let index = 0; !hasMove(tree[index]!) && childCounts.get(index) === 1; index++) {
    const { properties } = tree[index + 1]!;
    if ([...SETUP_PROPERTIES, 'PL', 'SZ'].some((name) => properties.has(name))) length = index + 2;
  }
  return tree.slice(0, length);
}

function mergeNodes(nodes: readonly SgfNode[]): SgfNode {
  const properties = new Map<string, string[]>();
  for (const [name, values] of nodes.flatMap((node) => [...node.properties])) {
    const merged = properties.get(name) ?? [];
    for (const value of values) merged.push(value);
    properties.set(name, merged);
  }
  return { ...nodes[0]!, properties };
}

function readNodes(
  tree: readonly SgfNode[],
  headLength: number,
  size: number,
): Pick<Draft, 'nodes' | 'sources'> {
  const nodes: RecordNode[] = [];
  const sources: Source[] = [];
  const progress: Progress[] = [];
  for (const [index, node] of tree.entries()) {
    const before = progress[node.parent] ?? { node: START, moves: 0, hasPassed: false };
    const where = { line: node.line, move: before.moves + 1 };
    const isHead = index < headLength;
    if (!isHead && SETUP_PROPERTIES.some((name) => node.properties.has(name))) {
      const message = `Line ${node.line} sets up stones after the start of the game.`;
      throw new FormatError('late-setup', message, where);
    }
    const source = sourceOf(node);
    const isPass = source.colour !== undefined && isPassValue(source.text, size);
    const move = source.colour === undefined || isPass ? undefined : readPoint(source.text, where);
    if (move !== undefined && before.hasPassed) {
      const message = `Line ${node.line}: Move ${where.move} follows a pass, which is not supported.`;
      throw new FormatError('unsupported-pass', message, where);
    }
    const content = { ...(move && { move }), ...(!isHead && notesOf(node)) };
    // An empty variation stays, since it may be what ends the main line.
    const isKept = Object.keys(content).length > 0 || (node.opensVariation && !isHead);
    if (isKept) {
      nodes.push({ parent: before.node, ...content });
      sources.push(move === undefined ? { line: node.line, text: '' } : source);
    }
    progress.push({
      node: isKept ? nodes.length - 1 : before.node,
      moves: before.moves + Number(move !== undefined),
      hasPassed: before.hasPassed || isPass,
    });
  }
  return { nodes, sources };
}

function hasMove({ properties }: SgfNode): boolean {
  return properties.has('B') || properties.has('W');
}

function sourceOf({ line, properties }: SgfNode): Source {
  const [text, extra] = [...(properties.get('B') ?? []), ...(properties.get('W') ?? [])];
  if (extra !== undefined) throw unexpected(extra, line, 'a semicolon between two moves');
  if (text === undefined) return { line, text: '' };
  return { line, text, colour: properties.has('B') ? 'black' : 'white' };
}

function isPassValue(value: string, size: number): boolean {
  const letters = plain(value);
  return letters === '' || (letters === 'tt' && size <= LARGEST_WITH_TT_PASS);
}

function notesOf(node: SgfNode): Omit<RecordNode, 'parent' | 'move'> {
  const comment = commentOf(node);
  const time = plain(valueOf(node, 'MT') ?? '');
  const timeMs = /^\d{1,15}$/.test(time) ? Number(time) : timeInComment(comment);
  const properties = otherProperties(node, NODE_FIELDS);
  return {
    ...(timeMs !== undefined && { timeMs }),
    ...(comment !== undefined && { comment }),
    ...(Object.keys(properties).length > 0 && { properties }),
  };
}

function stonesOf(head: readonly SgfNode[]): Pick<Start, Colour> {
  const stones = { black: new Map<string, Point>(), white: new Map<string, Point>() };
  for (const { name, point } of setupPoints(head)) {
    const key = writePoint(point);
    if (name === 'AE') for (const colour of COLOURS) stones[colour].delete(key);
    else stones[name === 'AB' ? 'black' : 'white'].set(key, point);
  }
  return { black: [...stones.black.values()], white: [...stones.white.values()] };
}

/** Each point that is set up or cleared, in the order of the text. */
function setupPoints(head: readonly SgfNode[]): { name: string; point: Point }[] {
  const found: { name: string; point: Point }[] = [];
  for (const { line, properties } of head) {
    for (const [name, values] of properties) {
      if (!SETUP_PROPERTIES.includes(name)) continue;
      for (const value of values.filter((letters) => plain(letters) !== '')) {
        for (const point of readRectangle(value, line)) found.push({ name, point });
        checkLimit('start', found.length, MAX_SETUP_POINTS, line);
      }
    }
  }
  return found;
}

function checkGameNumber(root: SgfNode): void {
  const value = plain(valueOf(root, 'GM') ?? '').slice(0, QUOTE_LENGTH);
  if (value === '' || GAME_NUMBERS.includes(value)) return;
  const message = `GM[${value}] marks a record of another game than gomoku.`;
  throw new FormatError('unsupported-game', message, { line: root.line, value });
}

function sizeOf(root: SgfNode): number | undefined {
  const value = valueOf(root, 'SZ');
  if (value === undefined) return undefined;
  const match = /^(\d+)(?:\s*[:x]\s*(\d+))?$/.exec(plain(value));
  if (match === null) throw unexpected(value, root.line, 'a board size');
  return boardSize(match[1]!, match[2] ?? match[1]!, root.line);
}

function playerToMove(root: SgfNode): Colour | undefined {
  const value = plain(root.properties.get('PL')?.at(-1) ?? '');
  if (/^[b1]/.test(value)) return 'black';
  return /^[w2]/.test(value) ? 'white' : undefined;
}

function playersOf(root: SgfNode): Partial<Record<Colour, string>> {
  const black = valueOf(root, 'PB')?.trim() ?? '';
  const white = valueOf(root, 'PW')?.trim() ?? '';
  return { ...(black !== '' && { black }), ...(white !== '' && { white }) };
}

function commentOf({ properties }: SgfNode): string | undefined {
  return properties.get('C')?.join('\n');
}

function valueOf({ properties }: SgfNode, name: string): string | undefined {
  return properties.get(name)?.[0];
}

function otherProperties({ properties }: SgfNode, implied: readonly string[]): Properties {
  return Object.fromEntries([...properties].filter(([name]) => !implied.includes(name)));
}
