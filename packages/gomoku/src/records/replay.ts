import {
  checkArray,
  checkInteger,
  checkObject,
  contains,
  MoveError,
  type Point,
} from '@grid-games/grid-core';
import { square } from '../board.js';
import { createGame, type Game } from '../game.js';
import { play } from '../play.js';
import { foulAt } from '../renju.js';
import { opponentOf } from '../rule.js';
import { checkRecord } from './check-record.js';
import {
  mainLine,
  movesOf,
  START,
  type GameRecord,
  type RecordNode,
  type RecordSetup,
} from './record.js';
import { withoutStaleWording } from './sgf-values.js';

/** Plays one node's move. A parser passes its own, to say where in the text a fault lies. */
type NodePlayer = (game: Game, move: Point, index: number) => Game;

/** A record of these nodes. Throws a `MoveError` if any line of them cannot be played. */
export function createRecord(setup: RecordSetup): GameRecord {
  return buildRecord(setup, playRecorded);
}

/** A record of a game so far, to which a caller may add names and comments. */
export function recordOf(game: Game): GameRecord {
  checkObject('game', game);
  checkArray('moves', game.moves);
  const { size, rule, start, winner, ending } = game;
  const nodes = Array.from(game.moves, (move, index) => ({ parent: index - 1, move }));
  return createRecord({
    size,
    rule,
    start,
    nodes,
    result: ending && { winner, reason: ending.type },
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
  const game = movesOf(line).reduce(playRecorded, startOf(record));
  if (node !== undefined || result === undefined || game.status !== 'playing') return game;
  if (result.winner === undefined) return play(game, { type: 'draw' });
  if (result.reason !== 'resignation') return game;
  return play(game, { type: 'resign', colour: opponentOf(result.winner) });
}

/** Plays a stone as a record means it: one on a forbidden point was really played, and lost. */
export function playRecorded(game: Game, at: Point): Game {
  if (!contains(square(game.size), at)) {
    const move = game.moves.length + 1;
    const message = `Move ${move} is not on the ${game.size}×${game.size} board.`;
    throw new MoveError('off-board', message, { move, value: at, limit: game.size });
  }
  const isFoul = game.toMove === 'black' && foulAt(game, at) !== undefined;
  return play(game, isFoul ? { type: 'foul', at } : { x: at.x, y: at.y });
}

export function buildRecord(setup: RecordSetup, playNode: NodePlayer): GameRecord {
  checkRecord(setup);
  const { size, rule, nodes, comment } = setup;
  const { start, moves, winner, ending } = playTree(startOf(setup), nodes, playNode);
  const result = ending === undefined ? setup.result : { winner, reason: ending.type };
  return {
    size,
    rule,
    start,
    moves,
    nodes: nodes.map((node) => ({ ...node })),
    players: { ...setup.players },
    result,
    comment,
    properties: withoutStaleWording(setup.properties ?? {}, rule, result),
  };
}

function startOf({ size, rule, start = {} }: RecordSetup): Game {
  return createGame({ size, rule, black: start.black, white: start.white, toMove: start.toMove });
}

function lineTo(nodes: readonly RecordNode[], last: number): RecordNode[] {
  const line: RecordNode[] = [];
  for (let index = last; index !== START; index = nodes[index]!.parent) line.push(nodes[index]!);
  return line.reverse();
}

/** Plays every node once, and returns the game at the end of the main line. */
function playTree(start: Game, nodes: readonly RecordNode[], playNode: NodePlayer): Game {
  // A game is kept only until its last child has been played, so a large tree costs little memory.
  const lastChildren = new Map(nodes.map(({ parent }, index) => [parent, index]));
  const games = new Map([[START, start]]);
  let main = { index: START, game: start };
  for (const [index, { parent, move }] of nodes.entries()) {
    const before = games.get(parent)!;
    const game = move === undefined ? before : playNode(before, move, index);
    if (lastChildren.get(parent) === index) games.delete(parent);
    if (lastChildren.has(index)) games.set(index, game);
    if (parent === main.index) main = { index, game };
  }
  return main.game;
}
