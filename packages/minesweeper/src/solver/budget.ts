import { checkInteger, checkObject } from '@grid-games/grid-core';

/** Thousands of times what a position from a real game needs, and under a second of work. */
const DEFAULT_BUDGET = 30_000_000;
/** Work takes memory too: this much stays within two gigabytes or so, little of it on the heap. */
const MAX_BUDGET = 300_000_000;

/** How hard the solver may work. */
export interface SolverOptions {
  /** Steps of work, 30 million by default. The same budget always gives the same answer. */
  readonly budget?: number;
}

/** The steps that a call may still take. It is overdrawn when `left` is negative. */
export interface Budget {
  left: number;
}

/** The budget of one call, from its options, which are checked. */
export function budgetOf(options: SolverOptions): Budget {
  checkObject('options', options);
  const { budget = DEFAULT_BUDGET } = options;
  checkInteger('budget', budget, 0, MAX_BUDGET);
  return { left: budget };
}
