import {
  checkArray,
  checkInteger,
  checkObject,
  contains,
  InputError,
  MoveError,
  type GridGamesError,
  type Point,
} from '@grid-games/grid-core';
import { square } from '../board.js';
import { createGame, type Game } from '../game.js';
import { play, type Move } from '../play.js';
import { moversFoulAt } from '../renju.js';
import { opponentOf } from '../rule.js';
import type { Edit } from '../set-up.js';
import { checkRecord } from './check-record.js';
import { isPlayed, judgeTree, type Verdict } from './judge-tree.js';
import {
  mainLine,
  movesOf,
  START,
  type GameRecord,
  type RecordNode,
  type RecordSetup,
} from './record.js';
import { withoutStaleWording } from './sgf-values.js';

/** Gives the error to throw for a node. A parser's says where in the file the fault lies. */
type Locator = (error: GridGamesError, index: number) => Error;

/** A record of these nodes. Throws a `MoveError` if any line of them cannot be played. */
export function createRecord(setup: RecordSetup): GameRecord {
  return buildRecord(setup, (error) => error);
}

/** A record of a game so far, to which a caller may add names and comments. */
export function recordOf(game: Game): GameRecord {
  checkObject('game', game);
  checkArray('moves', game.moves);
  const { size, rule, start, winner, ending } = game;
  const isOnTime = ending?.type === 'resignation' && ending.onTime;
  const nodes = Array.from(game.moves, (move, index) => ({ parent: index - 1, move }));
  return createRecord({
    size,
    rule,
    start,
    nodes,
    result: ending && { winner, reason: isOnTime ? 'time' : ending.type },
  });
}

/**
 * The game at the end of the main line, with a recorded resignation or agreed draw applied. Given
 * the index of a node, it is the game as it stood after that node; -1 gives the start.
 */
export function replayRecord(record: RecordSetup, node?: number): Game {
  checkRecord(record);
  const { nodes, result } = record;
  if (node !== undefined) checkInteger('node', node, START, nodes.length - 1);
  const line = node === undefined ? mainLine(nodes) : lineTo(nodes, node);
  const game = line.reduce(playNode, startOf(record));
  if (node !== undefined || result === undefined || game.status !== 'playing') return game;
  if (result.winner === undefined) return play(game, { type: 'draw' });
  if (result.reason !== 'resignation') return game;
  return play(game, { type: 'resign', colour: opponentOf(result.winner) });
}

/**
 * What to hand to `play` for each node: its stone, a `foul` action if that is on a forbidden point,
 * its edit, or `undefined`. No game is made on the way, so this is quick for a large library.
 */
export function movesOfNodes(record: RecordSetup): (Move | Edit | undefined)[] {
  const verdicts = checkLines(record, (error) => error);
  return record.nodes.map(({ move, edit }, index) =>
    verdicts[index] === 'foul' ? { type: 'foul', at: move! } : (move ?? edit),
  );
}

function playNode(game: Game, { move, edit }: RecordNode): Game {
  if (edit !== undefined) return play(game, edit);
  return move === undefined ? game : playRecorded(game, move);
}

/** Plays a stone as a record means it: one on a forbidden point was really played, and lost. */
function playRecorded(game: Game, at: Point): Game {
  if (!contains(square(game.size), at)) {
    const move = game.moves.length + 1;
    const message = `Move ${move} is not on the ${game.size}×${game.size} board.`;
    throw new MoveError('off-board', message, { move, value: at, limit: game.size });
  }
  return play(game, moversFoulAt(game, at) ? { type: 'foul', at } : { x: at.x, y: at.y });
}

export function buildRecord(setup: RecordSetup, locate: Locator): GameRecord {
  checkLines(setup, locate);
  const { size, rule, nodes, comment } = setup;
  const [first, line] = [startOf(setup), mainLine(nodes)];
  const { winner, ending } = line.reduce(playNode, first);
  const result = ending === undefined ? setup.result : { winner, reason: ending.type };
  return {
    size,
    rule,
    start: first.start,
    moves: movesOf(line).map(({ x, y }) => ({ x, y })),
    nodes: nodes.map((node) => ({ ...node })),
    players: { ...setup.players },
    result,
    comment,
    properties: withoutStaleWording(setup.properties ?? {}, rule, result),
  };
}

export function startOf({ size, rule, start = {} }: RecordSetup): Game {
  return createGame({ size, rule, black: start.black, white: start.white, toMove: start.toMove });
}

function lineTo(nodes: readonly RecordNode[], last: number): RecordNode[] {
  const line: RecordNode[] = [];
  for (let index = last; index !== START; index = nodes[index]!.parent) line.push(nodes[index]!);
  return line.reverse();
}

/** The verdict on each node. The first that cannot be played is played anyway, for its error. */
function checkLines(setup: RecordSetup, locate: Locator): Verdict[] {
  checkRecord(setup);
  const { nodes } = setup;
  const verdicts = judgeTree(startOf(setup), nodes);
  const index = verdicts.findIndex((verdict) => !isPlayed(verdict));
  if (index < 0) return verdicts;
  const line = lineTo(nodes, nodes[index]!.parent);
  // An edit starts a game's count of moves again, but the error counts from the record's start.
  const before = { ...line.reduce(playNode, startOf(setup)), moves: movesOf(line) };
  try {
    playNode(before, nodes[index]!);
  } catch (error) {
    throw error instanceof MoveError || error instanceof InputError ? locate(error, index) : error;
  }
  return verdicts;
}
