import type { Point } from '@grid-games/grid-core';
import { pointOf } from '../board.js';
import { opponentOf, type Colour } from '../rule.js';
import type { ScoredLine } from './iterative-deepening.js';
import { isProven, winChanceOf, WON } from './scores.js';

/** An end that the search has proven: the loser has no defence. */
export interface Outcome {
  readonly winner: Colour;
  /** The game ends within this many more stones, of both colours. A shorter win may exist. */
  readonly stones: number;
}

/** A move, and what the engine expects of it. */
export interface Line {
  /** The move, then both sides' best play as far as it is known. It may stop short of a five. */
  readonly moves: readonly Point[];
  /** From 0 to 1 for the side to move, with a draw as half a win. Only a proof gives 0 or 1. */
  readonly winChance: number;
  readonly outcome: Outcome | undefined;
}

/** The engine's move, and the work behind it. It is plain data, which a worker can post. */
export interface SearchResult {
  /** A point that `play` accepts. It is forbidden only if every empty point is. */
  readonly move: Point;
  /** That of the best line. It is one half until a move has been searched. */
  readonly winChance: number;
  /** That of the best line. */
  readonly outcome: Outcome | undefined;
  /** The best first, and at least one. Moves that ignore an immediate threat are left out. */
  readonly lines: readonly Line[];
  /** The greatest depth searched to its end. */
  readonly depth: number;
  /** How many positions were looked at. */
  readonly nodes: number;
}

export function resultOf(
  scored: readonly ScoredLine[],
  toMove: Colour,
  depth: number,
  nodes: number,
): SearchResult {
  const lines = scored
    .toSorted((first, second) => second.score - first.score)
    .map(({ cells, score }) => ({
      moves: cells.map(pointOf),
      winChance: winChanceOf(score),
      outcome: isProven(score)
        ? { winner: score > 0 ? toMove : opponentOf(toMove), stones: WON - Math.abs(score) }
        : undefined,
    }));
  const { moves, winChance, outcome } = lines[0]!;
  return { move: moves[0]!, winChance, outcome, lines, depth, nodes };
}
