import { BudgetError, checkPoint, type Point } from '@grid-games/grid-core';
import type { MinesweeperErrorCode } from '../errors.js';
import type { Position } from '../position.js';
import { analyse, countedChances, type Analysis } from '../solver/analysis.js';
import { budgetOf, type SolverOptions } from '../solver/budget.js';
import { Knowledge, OPEN, UNKNOWN } from '../solver/knowledge.js';
import { Prover } from '../solver/prover.js';
import { provenByNumbers } from '../solver/reasoning.js';
import type { Explanation } from './explanation.js';
import { ProofSearch } from './smallest-proof.js';
import { explanationOf } from './steps.js';

/** Those of some certain sites that need the easiest reasoning, and whether that is the count. */
function easiest(
  position: Position,
  { knowledge, counts }: Analysis,
  sites: readonly number[],
): [readonly number[], boolean] {
  const bySingles = new Knowledge(position).load(position);
  bySingles.applySingles();
  for (const { state } of [bySingles, knowledge]) {
    const proven = sites.filter((site) => state[site] !== UNKNOWN);
    if (proven.length > 0) return [proven, false];
  }
  const byGroups = new Map(
    counts.components.flatMap(({ forward }) => provenByNumbers(forward.diagram)),
  );
  const proven = sites.filter((site) => byGroups.has(site));
  return proven.length > 0 ? [proven, false] : [sites, true];
}

/** Explains whichever of some sites is easiest to prove. All are mines, or all are safe. */
export function explainEasiest(
  position: Position,
  analysis: Analysis,
  claim: { readonly sites: readonly number[]; readonly isMine: boolean },
  options: SolverOptions,
): Explanation {
  const [sites, usesMineCount] = easiest(position, analysis, claim.sites);
  const prover = new Prover(position, budgetOf(options));
  const proof = new ProofSearch(prover, analysis).find(sites, claim.isMine, usesMineCount);
  return explanationOf(new Prover(position, budgetOf(options)), proof);
}

/**
 * Why a covered cell is safe or a mine, or `undefined` if it is open or could be either. Throws an
 * `InputError` if the position is impossible, and a `BudgetError` if the budget cannot tell.
 */
export function explain(
  position: Position,
  at: Point,
  options: SolverOptions = {},
): Explanation | undefined {
  const budget = budgetOf(options);
  const limit = budget.left;
  const analysis = analyse(position, budget);
  checkPoint('at', at, position);
  const { knowledge, counts } = analysis;
  const site = knowledge.siteOf(at.x, at.y);
  if (knowledge.state[site] === OPEN) return undefined;
  const chance = countedChances(knowledge, counts)[site];
  if (chance === 0 || chance === 1) {
    return explainEasiest(position, analysis, { sites: [site], isMine: chance === 1 }, options);
  }
  if (counts.exact) return undefined;
  const message = `A budget of ${limit} cannot tell whether (${at.x}, ${at.y}) is certain.`;
  throw new BudgetError<MinesweeperErrorCode>('work-limit', message, { limit, points: [at] });
}
