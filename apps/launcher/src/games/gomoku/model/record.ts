/** Between the package's records and a session's move log. */
import {
  createGame,
  createRecord,
  opponentOf,
  play,
  type Game,
  type GameRecord,
  type RecordNode,
  type RecordResult,
} from '@grid-games/gomoku';
import { MoveLog, START, type Entry } from '../../../kit/index.js';
import type { GomokuSession, Setup, Step } from './rules.js';
import { forcedStone, stoneOf } from './steps.js';

/** The step that ends a game which the board itself did not end. */
function closingMove(result: RecordResult | undefined): Step['move'] {
  if (result === undefined) return undefined;
  if (result.winner === undefined) return { type: 'draw' };
  return result.reason === 'resignation'
    ? { type: 'resign', colour: opponentOf(result.winner) }
    : undefined;
}

/** A game that stands at the end of the record's main line. */
export function gameOfRecord(record: GameRecord): { setup: Setup; entries: Entry<Step>[] } {
  const { size, rule, start, players, result, comment, properties } = record;
  const first = createGame({ size, rule, ...start });
  const games: Game[] = [];
  const entries: Entry<Step>[] = [];
  for (const node of record.nodes) {
    const before = games[node.parent] ?? first;
    const move = node.move && forcedStone(before, node.move);
    const time = (entries[node.parent]?.time ?? 0) + (node.timeMs ?? 0);
    games.push(move ? play(before, move) : before);
    entries.push({
      parent: node.parent,
      move: { move, properties: node.properties },
      time,
      note: node.comment,
    });
  }
  const end = new MoveLog({ entries }).cursor;
  const closing = (games[end] ?? first).status === 'playing' ? closingMove(result) : undefined;
  if (closing)
    entries.push({ parent: end, move: { move: closing }, time: entries[end]?.time ?? 0 });
  return { setup: { size, rule, start, about: { players, result, comment, properties } }, entries };
}

function resultOf(session: GomokuSession, line: readonly number[]): RecordResult | undefined {
  const { log, setup } = session;
  const { ending, winner } = session.stateAt(line.at(-1) ?? START);
  if (ending) return { winner, reason: ending.type };
  // A result that the board does not show, such as a loss on time, holds for the record's own line.
  const stated = setup.about?.result;
  const isMainLine = line.every((node) => log.childrenOf(log.entry(node).parent)[0] === node);
  return stated && isMainLine ? { winner: stated.winner, reason: stated.reason } : undefined;
}

/** The whole log as a record, with one of its lines as the main line. */
export function recordOfSession(session: GomokuSession, line = session.log.line): GameRecord {
  const { log, setup } = session;
  const nodes: RecordNode[] = [];
  const places = new Map<number, number>();
  for (const node of new Set([...line, ...log.entries.keys()])) {
    const { move: step, note, time, ...entry } = log.entry(node);
    const parent = places.get(entry.parent) ?? START;
    const move = stoneOf(step);
    // Records have no step for a choice or a resignation, unless it carries a comment.
    if (step.move !== undefined && move === undefined && note === undefined) {
      places.set(node, parent);
      continue;
    }
    const timeMs = Math.max(0, time - session.timeAt(entry.parent)) || undefined;
    places.set(
      node,
      nodes.push({ parent, move, timeMs, comment: note, properties: step.properties }) - 1,
    );
  }
  const { size, rule, start, about } = setup;
  return createRecord({ ...about, size, rule, start, nodes, result: resultOf(session, line) });
}
