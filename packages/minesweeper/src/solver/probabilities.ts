import { gridFromCells, type Grid } from '@grid-games/grid-core';
import type { Position } from '../position.js';
import { analyse, siteChances } from './analysis.js';
import { budgetOf, type SolverOptions } from './budget.js';

/**
 * The chance of a mine in each cell. It is exactly 0 or 1 only where that is proven, and 0 in an
 * open cell. A structured clone keeps all but `get`, which grid-core's `gridFromCells` restores.
 */
export interface Probabilities extends Grid<number> {
  readonly cells: Float64Array;
  /** If false, the budget ran out, and the chances between 0 and 1 are estimates. */
  readonly exact: boolean;
}

/**
 * The share of the layouts that fit a position in which each cell is a mine. Flags are not
 * believed. Throws an `InputError` if the position is impossible.
 */
export function mineProbabilities(position: Position, options: SolverOptions = {}): Probabilities {
  const analysis = analyse(position, budgetOf(options));
  const chances = siteChances(analysis);
  const { width, height } = position;
  const cells = new Float64Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = analysis.knowledge.siteOf(0, y);
    for (let x = 0; x < width; x++) cells[y * width + x] = chances[first + x]!;
  }
  const grid = gridFromCells({ width, height, cells });
  return Object.assign(grid, { cells, exact: analysis.counts.exact });
}
