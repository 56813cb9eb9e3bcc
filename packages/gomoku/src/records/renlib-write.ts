import {
  checkBytes,
  checkFunction,
  checkObject,
  contains,
  InputError,
} from '@grid-games/grid-core';
import { square } from '../board.js';
import { pointOfLetters } from '../notation.js';
import { checkWritable } from './check-record.js';
import { mainLine, START, type GameRecord, type Properties, type RecordSetup } from './record.js';
import {
  byteOfPoint,
  FLAGS,
  HAS_LABEL,
  HEADER_LENGTH,
  HEADING_END,
  NO_POINT,
  SIGNATURE,
  SIZE,
  UTF8_MARK,
  VERSION,
} from './renlib-bytes.js';
import { createRecord } from './replay.js';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** How {@link formatRenLib} writes text. */
export interface RenLibWriteOptions {
  /**
   * Turns a comment or a label into bytes of the code page that RenLib will show it in. By default a
   * text that is not ASCII is written as UTF-8 with a byte-order mark, which `parseRenLib` reads back.
   */
  readonly encode?: (text: string) => Uint8Array;
}

/** A node as RenLib has it: always a stone, a pass or a label. */
interface Branch {
  readonly point: number;
  readonly children: Branch[];
  readonly comments: string[];
  /** The labels that are shown in its position, by their points. */
  readonly labels: Map<number, string>;
  flags: number;
}

/** A 15×15 record as a RenLib library, with its variations, passes, comments and labels. */
export function formatRenLib(setup: RecordSetup, options: RenLibWriteOptions = {}): Uint8Array {
  const record = createRecord(setup);
  checkObject('options', options);
  const { encode = markedUtf8 } = options;
  checkFunction('encode', encode);
  if (record.size !== SIZE) {
    const message = `A RenLib library has a board of ${SIZE} lines. Use SGF.`;
    throw new InputError('not-writable', message, { field: 'size', value: record.size });
  }
  checkWritable(record, record.nodes, { name: 'RenLib library', hasPasses: true });
  const bytes: number[] = [...SIGNATURE, ...VERSION];
  while (bytes.length < HEADER_LENGTH) bytes.push(0xff);
  const writeText = (text: string): void => {
    const encoded = encode(text.replaceAll('\0', ''));
    checkBytes('encode', encoded);
    for (const byte of encoded) bytes.push(byte);
    bytes.push(...(bytes.length % 2 === 0 ? [0, 0] : [0]));
  };
  const pending = [{ branch: treeOf(record), label: '', isLast: true }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { branch, label, isLast } = next;
    const children = withLabels(branch);
    const comment = withHeading(branch.comments.join('\n'));
    const shape = (isLast ? 0 : FLAGS.hasSibling) | (children.length === 0 ? FLAGS.isLeaf : 0);
    const texts = (comment ? FLAGS.hasComment : 0) | (label ? FLAGS.hasExtension : 0);
    bytes.push(branch.point, branch.flags | shape | texts, ...(label ? [0, HAS_LABEL] : []));
    for (const text of [comment, label]) if (text) writeText(text);
    for (const [index, child] of children.reverse().entries())
      pending.push({ ...child, isLast: index === 0 });
  }
  return Uint8Array.from(bytes);
}

/** A node without a stone gives its notes and its children to the one above. */
function treeOf(record: GameRecord): Branch {
  const root = branchAt(NO_POINT);
  addNotes(root, record);
  const branches: Branch[] = [];
  for (const node of record.nodes) {
    let branch = node.parent === START ? root : branches[node.parent]!;
    if (node.move ?? node.edit) {
      const above = branch;
      branch = branchAt(node.move ? byteOfPoint(node.move) : NO_POINT);
      above.children.push(branch);
    }
    addNotes(branch, node);
    branches.push(branch);
  }
  // If such a node ended the main line, a pass must, or a variation would carry it on.
  const last = mainLine(record.nodes).at(-1);
  const { children } = last ? branches[record.nodes.indexOf(last)]! : root;
  if (children.length > 0) children.unshift(branchAt(NO_POINT));
  return root;
}

function branchAt(point: number, flags = 0): Branch {
  return { point, flags, children: [], comments: [], labels: new Map() };
}

function addNotes(
  branch: Branch,
  notes: { comment?: string | undefined; properties?: Properties },
): void {
  const { comment, properties = {} } = notes;
  if (comment) branch.comments.push(comment);
  if (properties['HO']) branch.flags |= FLAGS.isMarked;
  for (const value of properties['LB'] ?? []) {
    const at = pointOfLetters(value);
    if (contains(square(SIZE), at) && value.length > 3)
      branch.labels.set(byteOfPoint(at), value.slice(3));
  }
}

/** A label belongs to the child on its point. Where no move is there, it gets a child of its own. */
function withLabels({ children, labels }: Branch): { branch: Branch; label: string }[] {
  const unplaced = new Map(labels);
  const moves = children.map((branch) => {
    const label = unplaced.get(branch.point) ?? '';
    unplaced.delete(branch.point);
    return { branch, label };
  });
  const others = Array.from(unplaced, ([point, label]) => ({
    branch: branchAt(point, FLAGS.isLabelOnly),
    label,
  }));
  return [...moves, ...others];
}

/** RenLib shows a comment's first line in a box of its own. */
function withHeading(comment: string): string {
  const text = comment.replaceAll(HEADING_END, '');
  const headed = /^[^\n]+(?:\n[^]|$)/.test(text)
    ? text.replace('\n', HEADING_END)
    : text && HEADING_END + text;
  return headed.replaceAll('\n', '\r\n');
}

/** ASCII as it is, and any other text behind a byte-order mark. */
function markedUtf8(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  return bytes.length === text.length ? bytes : Uint8Array.from([...UTF8_MARK, ...bytes]);
}
