import { foulAt, type Game, type Move } from '@grid-games/gomoku';
import { samePoint, type Point } from '@grid-games/grid-core';
import type { GomokuSession, Step } from './rules.js';

/** Where a step put a stone, if it did. */
export function stoneOf({ move }: Step): Point | undefined {
  if (move === undefined || !('type' in move)) return move;
  return move.type === 'foul' ? move.at : undefined;
}

/** The move that puts a stone on a point come what may: on a forbidden one, it loses. */
export function forcedStone(game: Game, at: Point): Move {
  return game.toMove === 'black' && foulAt(game, at) ? { type: 'foul', at } : at;
}

/** Plays a stone. Where the log already has it, that variation is followed with its marks. */
export function placeStone(session: GomokuSession, at: Point): void {
  const { log } = session;
  const known = log
    .childrenOf(log.cursor)
    .map((child) => log.entry(child).move)
    .find((step) => {
      const stone = stoneOf(step);
      return stone !== undefined && samePoint(stone, at);
    });
  session.play(known ?? { move: at });
}

export function makeMove(session: GomokuSession, move: Move): void {
  if ('type' in move) session.play({ move });
  else placeStone(session, move);
}

/** The letter that names a variation, by its place among the others. */
export function variationName(index: number): string {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  return letters[index] ?? String(index + 1);
}
