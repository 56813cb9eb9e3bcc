import {
  createGame,
  foulAt,
  play,
  stoneAt,
  type Edit,
  type Foul,
  type Game,
  type Move,
} from '@grid-games/gomoku';
import { samePoint, type Point } from '@grid-games/grid-core';
import type { ReadonlyLog } from '../../../kit/index.js';
import type { Step } from './rules.js';

/** Where a step put a stone, if it did. */
export function stoneOf({ move }: Step): Point | undefined {
  if (move === undefined || !('type' in move)) return move;
  return move.type === 'foul' ? move.at : undefined;
}

/** The pass or the change of stones that a step of a record made, if it did. */
export function editOf({ move }: Step): Edit | undefined {
  return move && 'type' in move && (move.type === 'pass' || move.type === 'set-up')
    ? move
    : undefined;
}

/** What forbids a point to the side to move, if anything does. */
export function foulOfMover(game: Game, at: Point): Foul | undefined {
  return game.toMove === 'black' ? foulAt(game, at) : undefined;
}

/** Whether the side to move may put a stone on a point. */
export function isFree(game: Game, at: Point): boolean {
  return stoneAt(game, at) === undefined && foulOfMover(game, at) === undefined;
}

/** The move that puts a stone on a point come what may: on a forbidden one, it loses. */
export function forcedStone(game: Game, at: Point): Move {
  return foulOfMover(game, at) ? { type: 'foul', at } : at;
}

/** Where the log already has a step's stone after a node, this is that variation, with its marks. */
export function knownStep(log: ReadonlyLog<Step>, node: number, step: Step): Step {
  const at = stoneOf(step);
  const isSame = (other: Step): boolean => {
    const stone = stoneOf(other);
    return at !== undefined && stone !== undefined && samePoint(stone, at);
  };
  const known = log.childrenOf(node).map((child) => log.entry(child).move);
  return known.find(isSame) ?? step;
}

/** The position some stones before the end, with no Swap2 choice pending. */
export function positionBefore({ size, rule, start, moves }: Game, stones: number): Game {
  return moves.slice(0, -stones).reduce(play, createGame({ size, rule, ...start }));
}

/** The letter that names a variation, by its place among the others. */
export function variationName(index: number): string {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  return letters[index] ?? String(index + 1);
}
