import type { Analysis } from './analysis.js';
import type { BestMove } from './best-move.js';
import type { Budget } from './budget.js';

export interface Guess extends Pick<BestMove, 'reason' | 'winChance'> {
  readonly site: number;
}

export function chooseGuess(
  { knowledge }: Analysis,
  chances: readonly number[],
  sites: readonly number[],
  budget: Budget,
): Guess {
  budget.left -= sites.length;
  const cost = (site: number): number =>
    chances[site]! + knowledge.unknownAround(site).length / 1e9;
  const site = sites.reduce((best, next) => (cost(next) < cost(best) ? next : best));
  return { site, reason: 'safest' };
}
