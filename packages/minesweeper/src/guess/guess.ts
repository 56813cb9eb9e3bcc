import { constraintsOf, settleCertain, type Analysis } from '../solver/analysis.js';
import type { Budget } from '../solver/budget.js';
import { countLayouts } from '../solver/layout-counts.js';
import { findFiftyFifties, type FiftyFifties } from './fifty-fifty.js';
import { Lookahead } from './lookahead.js';
import { enclosedGuess, endgameGuess, type Guess } from './perfect-play.js';
import { shortlist } from './shortlist.js';

/** What each feature of a guess adds to the logarithm of the chance of winning after it. */
interface Weights {
  /** The least chance of a mine at the next move, and the next least. */
  readonly risk: number;
  readonly spareRisk: number;
  /** The share of the surviving layouts that are spared a later 50/50. */
  readonly fiftyFifties: number;
  /** Each mine that is proven, up to `MINES_VALUED`. */
  readonly mine: number;
}

/*
 * The weights come from regressions: of the results of games played out after rival guesses, and,
 * near the end, of the exact chances that the endgame search gives. The optimum is broad, so they
 * are rounded.
 */
const EARLY: Weights = { risk: -0.8, spareRisk: -0.27, fiftyFifties: 0.78, mine: 0.004 };
const LATE: Weights = { risk: -0.62, spareRisk: -0.3, fiftyFifties: 0.55, mine: 0.01 };
const LATE_UNKNOWN_COUNT = 60;
const MINES_VALUED = 3;
/** All else being equal, a guess that frees a cell is better. */
const PROGRESS = 0.001;

/** The candidate with the best prospects, of those that can show more than one number. */
function bestOf(
  candidates: readonly number[],
  lookahead: Lookahead,
  fiftyFifties: FiftyFifties,
): number | undefined {
  const weights = lookahead.analysis.constraints.unknownCount > LATE_UNKNOWN_COUNT ? EARLY : LATE;
  let best: number | undefined;
  let bestScore = -Infinity;
  for (const site of candidates) {
    const safety = 1 - lookahead.chances[site]!;
    let score = Math.log(safety) + (weights.fiftyFifties * fiftyFifties.spared[site]!) / safety;
    if (score + PROGRESS + weights.mine * MINES_VALUED <= bestScore) continue;
    const outcomes = lookahead.outcomes(site);
    if (outcomes.length < 2) continue;
    for (const { share, risk, spareRisk, mines } of outcomes) {
      const progress = (risk === 0 ? PROGRESS : 0) + weights.mine * Math.min(mines, MINES_VALUED);
      score += share * (weights.risk * risk + weights.spareRisk * spareRisk + progress);
    }
    // Mirror images differ only by rounding, which must not decide between them.
    if (score > bestScore + 1e-9) [best, bestScore] = [site, score];
  }
  return best;
}

/** Takes the mines that the count proved out of the components, which often splits them. */
function withMinesSettled(analysis: Analysis, budget: Budget): Analysis {
  const { knowledge, counts, scratch } = analysis;
  settleCertain(knowledge, counts);
  if (knowledge.unknownCount === analysis.constraints.unknownCount) return analysis;
  const constraints = constraintsOf(knowledge);
  return { knowledge, constraints, counts: countLayouts(constraints, scratch, budget)!, scratch };
}

/** Chooses among the sites that may be safe, when none is sure to be. It adds to the knowledge. */
export function chooseGuess(
  first: Analysis,
  chances: readonly number[],
  sites: readonly number[],
  budget: Budget,
): Guess {
  const safestOf = (some: readonly number[]): number =>
    some.reduce((best, site) => (chances[site]! < chances[best]! ? site : best));
  const analysis = first.counts.exact ? withMinesSettled(first, budget) : first;
  if (!analysis.counts.exact) return { site: safestOf(sites), reason: 'safest' };

  const lookahead = new Lookahead(analysis, chances, budget);
  const perfect = endgameGuess(lookahead, sites, budget) ?? enclosedGuess(lookahead, budget);
  if (perfect !== undefined) return perfect;

  const fiftyFifties = findFiftyFifties(lookahead, sites);
  const unavoidable = bestOf(fiftyFifties.unavoidable, lookahead, fiftyFifties);
  if (unavoidable !== undefined) return { site: unavoidable, reason: 'unavoidable' };

  // A list can turn out to be all dead, and the next one then leaves those sites out.
  for (let living = sites; living.length > 0 && budget.left >= 0;) {
    const candidates = shortlist(lookahead, living, fiftyFifties);
    const site = bestOf(candidates, lookahead, fiftyFifties);
    if (site !== undefined) return { site, reason: 'lookahead' };
    budget.left -= living.length;
    living = living.filter((other) => !lookahead.isDead(other) && !candidates.includes(other));
  }
  return { site: safestOf(sites), reason: 'safest' };
}
