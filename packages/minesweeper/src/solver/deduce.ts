import type { Point } from '@grid-games/grid-core';
import type { Position } from '../position.js';
import { analyse, settleCertain } from './analysis.js';
import { budgetOf, type SolverOptions } from './budget.js';
import { KNOWN_MINE, KNOWN_SAFE } from './knowledge.js';

/** The covered cells that are certain, each list in reading order. */
export interface Deduction {
  readonly safe: Point[];
  readonly mines: Point[];
  /** If false, the budget ran out: all that is listed is proven, but there may be more. */
  readonly exact: boolean;
}

/**
 * Every covered cell that is certain, by the numbers and the mine count. Flags are not believed,
 * so flagged cells are listed like any other. Throws an `InputError` if the position is impossible.
 */
export function deduce(position: Position, options: SolverOptions = {}): Deduction {
  const { knowledge, counts } = analyse(position, budgetOf(options));
  settleCertain(knowledge, counts);
  const pointsThatAre = (state: number): Point[] =>
    knowledge.sitesThatAre(state).map((site) => knowledge.pointOf(site));
  return { safe: pointsThatAre(KNOWN_SAFE), mines: pointsThatAre(KNOWN_MINE), exact: counts.exact };
}
