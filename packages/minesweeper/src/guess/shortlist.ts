import { UNKNOWN } from '../solver/knowledge.js';
import type { FiftyFifties } from './fifty-fifty.js';
import type { Lookahead } from './lookahead.js';

/** Good prospects never make up for being much less safe than this, beside the safest site. */
const LEAST_RELATIVE_SAFETY = 0.8;
const MAX_CANDIDATES = 32;
/** Sites of the interior are many and much alike, and must not crowd out the frontier. */
const MAX_INTERIOR_CANDIDATES = 16;
/**
 * A rough guide to prospects: a site is likelier to free others if it has few unknown neighbours.
 */
const PROSPECT_WEIGHT = 0.2;
const FRONTIER_NEIGHBOUR_FACTOR = 0.93;

/** The few sites that are worth a look ahead, the most promising first. */
export function shortlist(
  lookahead: Lookahead,
  sites: readonly number[],
  fiftyFifties: FiftyFifties,
): number[] {
  const { chances, analysis } = lookahead;
  const { state, steps } = analysis.knowledge;
  const interiorSafety = 1 - analysis.counts.interiorChance;
  let cutoff = 0;
  for (const site of sites) {
    const safety = 1 - chances[site]! + fiftyFifties.spared[site]!;
    if (!lookahead.isDead(site)) cutoff = Math.max(cutoff, safety * LEAST_RELATIVE_SAFETY);
  }

  const ranked: { site: number; priority: number }[] = [];
  const remotePriorities: number[] = [];
  for (const site of sites) {
    const safety = 1 - chances[site]! + fiftyFifties.spared[site]!;
    if (safety < cutoff || lookahead.isDead(site)) continue;
    let isRemote = lookahead.componentAt(site) === undefined;
    let prospect = PROSPECT_WEIGHT;
    for (const step of steps) {
      if (state[site + step] !== UNKNOWN) continue;
      const isInterior = lookahead.componentAt(site + step) === undefined;
      prospect *= isInterior ? interiorSafety : FRONTIER_NEIGHBOUR_FACTOR;
      isRemote &&= isInterior;
    }
    const priority = safety * (1 + prospect);
    // Away from the frontier, sites of equal priority would look the same.
    if (isRemote && remotePriorities.includes(priority)) continue;
    if (isRemote) remotePriorities.push(priority);
    ranked.push({ site, priority });
  }

  let inInterior = 0;
  return ranked
    .sort((one, other) => other.priority - one.priority)
    .map(({ site }) => site)
    .filter((site) => lookahead.componentAt(site) ?? inInterior++ < MAX_INTERIOR_CANDIDATES)
    .slice(0, MAX_CANDIDATES);
}
