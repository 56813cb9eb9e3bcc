import {
  checkArray,
  checkChoice,
  checkInteger,
  checkNumber,
  checkObject,
  checkString,
  InputError,
  type Point,
} from '@grid-games/grid-core';
import { checkSize } from '../board.js';
import { COLOURS } from '../rule.js';
import { checkSetUp, type Edit } from '../set-up.js';
import {
  START,
  type GameRecord,
  type Properties,
  type RecordNode,
  type RecordSetup,
} from './record.js';

/** The most nodes in a record, and in all the records of one text. */
export const MAX_NODES = 250_000;

const REASONS = ['five', 'foul', 'resignation', 'full-board', 'agreed-draw', 'time', 'forfeit'];

/** The SGF properties that a node's own fields stand for. */
export const NODE_FIELDS = ['B', 'W', 'AB', 'AW', 'AE', 'PL', 'C', 'MT'] as const;

/** Those that a record's fields stand for, and those that describe a file and not its game. */
export const ROOT_FIELDS = ['SZ', 'PB', 'PW', 'FF', 'GM', 'CA'] as const;

/** Checks the form of a record. Whether its moves can be played is another matter. */
export function checkRecord(setup: RecordSetup): void {
  checkObject('record', setup);
  const { nodes, start = {}, players = {}, result } = setup;
  checkSize(setup.size);
  checkObject('start', start);
  checkObject('players', players);
  for (const colour of COLOURS) checkText(colour, players[colour]);
  checkText('comment', setup.comment);
  checkProperties(setup.properties, [...NODE_FIELDS, ...ROOT_FIELDS]);
  if (result !== undefined) {
    checkObject('result', result);
    if (result.winner !== undefined) checkChoice('winner', result.winner, COLOURS);
    if (result.reason !== undefined) checkChoice('reason', result.reason, REASONS);
  }
  checkArray('nodes', nodes);
  checkInteger('nodes', nodes.length, 0, MAX_NODES);
  for (const [index, node] of nodes.entries()) checkNode(node, index, setup.size);
}

/** Throws unless the record starts from an empty board, and the form can hold these nodes' edits. */
export function checkWritable(
  { start }: GameRecord,
  nodes: readonly RecordNode[],
  form: { readonly name: string; readonly hasPasses: boolean },
): void {
  const isSetUp = start.black.length + start.white.length > 0 || start.toMove !== 'black';
  const edit = nodes.find(({ edit }) => edit && (edit.type === 'set-up' || !form.hasPasses))?.edit;
  if (!isSetUp && edit === undefined) return;
  const what = edit?.type === 'pass' ? 'pass' : 'set-up position';
  const message = `A ${form.name} cannot hold a ${what}. Use SGF.`;
  throw new InputError('not-writable', message, { field: isSetUp ? 'start' : 'edit' });
}

function checkNode(node: RecordNode, index: number, size: number): void {
  checkObject('node', node);
  checkInteger('parent', node.parent, START, index - 1);
  if (node.move !== undefined) checkMove(node.move);
  if (node.edit !== undefined) checkEdit(node.edit, node, size);
  if (node.timeMs !== undefined) checkInteger('timeMs', node.timeMs, 0, Number.MAX_SAFE_INTEGER);
  checkText('comment', node.comment);
  checkProperties(node.properties, NODE_FIELDS);
}

/** A point off the board is left for play to refuse, which names the move. */
function checkMove(move: Point): void {
  checkObject('move', move);
  checkNumber('x', move.x, -Infinity, Infinity);
  checkNumber('y', move.y, -Infinity, Infinity);
}

function checkEdit(edit: Edit, { move }: RecordNode, size: number): void {
  checkObject('edit', edit);
  checkChoice('type', edit.type, ['pass', 'set-up']);
  if (edit.type === 'set-up') checkSetUp(edit, size);
  if (move === undefined) return;
  throw new InputError('wrong-type', 'A node has a move or an edit, not both.', { field: 'edit' });
}

function checkText(field: string, value: unknown): void {
  if (value !== undefined) checkString(field, value);
}

function checkProperties(properties: Properties | undefined, reserved: readonly string[]): void {
  if (properties === undefined) return;
  checkObject('properties', properties);
  for (const [name, values] of Object.entries(properties)) {
    checkArray(name, values);
    const isWellFormed =
      /^[A-Z][A-Z\d]*$/.test(name) &&
      values.length > 0 &&
      [...values].every((value) => typeof value === 'string');
    if (isWellFormed && !reserved.includes(name)) continue;
    const message = `${name} must be an SGF property with no field of its own, and hold strings.`;
    throw new InputError('bad-property', message, { field: 'properties', value: name });
  }
}
