/** Between the package's records and a session's move log. */
import {
  createRecord,
  movesOfNodes,
  opponentOf,
  replayRecord,
  type GameRecord,
  type RecordNode,
  type RecordResult,
} from '@grid-games/gomoku';
import { MoveLog, START, type Entry, type InitialSession } from '../../../kit/index.js';
import { clockProperties } from './clocks.js';
import {
  isLostOnTime,
  resultFor,
  type About,
  type GomokuSession,
  type Setup,
  type Step,
} from './rules.js';
import { editOf, stoneOf } from './steps.js';

/** The step that ends a game which the board itself did not end. */
function closingMove(result: RecordResult | undefined): Step['move'] {
  if (result === undefined) return undefined;
  if (result.winner === undefined) return { type: 'draw' };
  return result.reason === 'resignation'
    ? { type: 'resign', colour: opponentOf(result.winner) }
    : undefined;
}

/** A game that stands at the end of the record's main line. */
export function gameOfRecord(
  record: GameRecord,
  collection?: About['collection'],
): InitialSession<Setup, Step> {
  const { size, rule, start, players, result, comment, properties } = record;
  const moves = movesOfNodes(record);
  const entries: Entry<Step>[] = [];
  for (const [index, node] of record.nodes.entries()) {
    const [move, time] = [moves[index], (entries[node.parent]?.time ?? 0) + (node.timeMs ?? 0)];
    entries.push({
      parent: node.parent,
      move: { move, properties: node.properties },
      time,
      note: node.comment,
    });
  }
  const end = new MoveLog({ entries }).cursor;
  const closing = replayRecord(record).status === 'playing' ? closingMove(result) : undefined;
  if (closing)
    entries.push({ parent: end, move: { move: closing }, time: entries[end]?.time ?? 0 });
  const time = entries[end]?.time ?? 0;
  const { length } = new MoveLog({ entries }).line;
  return {
    setup: {
      size,
      rule,
      start,
      about: { players, result, comment, properties, collection, length },
    },
    entries,
    main: closing ? entries.length - 1 : end,
    ending: result && { result: resultFor(result.winner), time, assisted: true },
    // The record's times stand until the player makes a move.
    paused: true,
    assisted: true,
  };
}

/** The result that a record states for the position at a node, such as a loss on time. */
export function statedResult(
  { log, setup }: GomokuSession,
  node: number,
): RecordResult | undefined {
  const stated = setup.about?.result;
  const own = log.lineThrough(START).slice(0, setup.about?.length);
  return stated && node === (own.at(-1) ?? START)
    ? { winner: stated.winner, reason: stated.reason }
    : undefined;
}

/** A result that the board does not show holds as long as the record's own line is the main one. */
function resultOf(session: GomokuSession, line: readonly number[]): RecordResult | undefined {
  const game = session.stateAt(line.at(-1) ?? START);
  const { ending, winner } = game;
  if (ending) return { winner, reason: isLostOnTime(game) ? 'time' : ending.type };
  return [START, ...line].map((node) => statedResult(session, node)).find(Boolean);
}

/** The whole log as a record. */
export function recordOfSession(session: GomokuSession): GameRecord {
  const { log, setup } = session;
  const line = log.mainLine;
  // A named opening's moves come before the log's.
  const nodes = session
    .stateAt(START)
    .moves.map((move, index): RecordNode => ({ parent: index - 1, move }));
  const places = new Map([[START, nodes.length - 1]]);
  for (const node of new Set([...line, ...log.entries.keys()])) {
    const { move: step, note, time, ...entry } = log.entry(node);
    const parent = places.get(entry.parent) ?? START;
    const move = stoneOf(step);
    const edit = editOf(step);
    // Records have no step for a choice or a resignation, unless it carries a comment.
    if (step.move !== undefined && (move ?? edit) === undefined && note === undefined) {
      places.set(node, parent);
      continue;
    }
    const timeMs = Math.max(0, time - session.timeAt(entry.parent)) || undefined;
    places.set(
      node,
      nodes.push({ parent, move, edit, timeMs, comment: note, properties: step.properties }) - 1,
    );
  }
  const { size, rule, start, about, clock } = setup;
  const { players, properties = clock && clockProperties(clock) } = about ?? {};
  const comment = commentAt(session, START) || undefined;
  return createRecord({
    players,
    properties,
    comment,
    size,
    rule,
    start,
    nodes,
    result: resultOf(session, line),
  });
}

/** The player's comment on a position, or at the start the record's own. */
export function commentAt({ log, setup }: GomokuSession, node: number): string {
  return log.noteAt(node) ?? (node === START ? setup.about?.comment : undefined) ?? '';
}
