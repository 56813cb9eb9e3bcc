import type { Budget } from '../solver/budget.js';
import { buildDiagram } from '../solver/decision-diagram.js';
import { logScaleOf, forwardPass } from '../solver/forward-backward.js';
import { solveEndgame } from './endgame.js';
import { listLayouts } from './layouts.js';
import type { Lookahead } from './lookahead.js';

/**
 * Beyond these, a search seldom ends within its steps, and seldom changes the move when it does.
 */
const MAX_LAYOUTS = 2000;
const MAX_SITES = 128;
const MAX_STEPS = 8_000_000;

/** A site to open at a risk, and why. */
export interface Guess {
  readonly site: number;
  readonly reason: 'unavoidable' | 'endgame' | 'lookahead' | 'safest';
  readonly winChance?: number;
}

/** Searches with part of the budget, so that some is left for a look ahead if the search fails. */
function search(
  { analysis, chances }: Lookahead,
  sites: readonly number[],
  layouts: readonly (readonly number[])[],
  budget: Budget,
): ReturnType<typeof solveEndgame> {
  const allowed = Math.min(MAX_STEPS, budget.left / 2);
  const part = { left: allowed };
  const safestFirst = sites.toSorted((one, other) => chances[one]! - chances[other]!);
  const best = solveEndgame(analysis.knowledge, safestFirst, layouts, part);
  budget.left -= allowed - part.left;
  return best;
}

/** The guess that wins most often, if few enough layouts are left to search them all. */
export function endgameGuess(
  lookahead: Lookahead,
  sites: readonly number[],
  budget: Budget,
): Guess | undefined {
  const { constraints, counts, scratch } = lookahead.analysis;
  if (counts.logLayouts > Math.log(MAX_LAYOUTS + 0.5) || sites.length > MAX_SITES) return undefined;
  const diagram = buildDiagram(constraints.clues, scratch, budget);
  if (diagram === 'over-budget') return undefined;
  const interior = sites.filter((site) => lookahead.componentAt(site) === undefined);
  const layouts = listLayouts(forwardPass(diagram, 1), interior, constraints.minesLeft);
  const best = search(lookahead, sites, layouts, budget);
  if (best === 'over-budget') return undefined;
  return { site: best.site, reason: 'endgame', winChance: best.wins / layouts.length };
}

/**
 * The best guess in a component that touches no other unknown site and holds a fixed number of
 * mines. Nothing outside bears on such a component, so it is a small game of its own.
 */
export function enclosedGuess(lookahead: Lookahead, budget: Budget): Guess | undefined {
  const { knowledge, counts } = lookahead.analysis;
  for (const component of counts.components) {
    const { forward, distribution } = component;
    if (distribution.weights.length > 1 || forward.diagram.siteCount > MAX_SITES) continue;
    const sites = forward.diagram.boxes.flatMap((box) => box.sites);
    const isOwn = (site: number): boolean => lookahead.componentAt(site) === component;
    if (!sites.every((site) => knowledge.unknownAround(site).every(isOwn))) continue;
    const logTilt = distribution.fewest * Math.log(forward.tilt);
    const logLayouts = Math.log(distribution.weights[0]!) - logScaleOf(forward) - logTilt;
    if (logLayouts > Math.log(MAX_LAYOUTS + 0.5) || budget.left < 0) continue;
    const best = search(lookahead, sites, listLayouts(forward, [], distribution.fewest), budget);
    if (best !== 'over-budget') return { site: best.site, reason: 'unavoidable' };
  }
  return undefined;
}
