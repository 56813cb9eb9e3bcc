import { UNKNOWN } from '../solver/knowledge.js';
import type { Twins } from './coin-toss.js';
import type { Lookahead } from './lookahead.js';

/** Good prospects never make up for being much less safe than this, beside the safest site. */
const LEAST_RELATIVE_SAFETY = 0.8;
const MAX_CANDIDATES = 32;
/** Sites of the interior are many and much alike, and must not crowd out the frontier. */
const MAX_INTERIOR_CANDIDATES = 16;
/** A rough guide to prospects: a site is likelier to free others if it has few unknown neighbours. */
const PROSPECT_WEIGHT = 0.2;
const FRONTIER_NEIGHBOUR_FACTOR = 0.93;

/** The few sites that are worth a look ahead, the most promising first. */
export function shortlist(lookahead: Lookahead, sites: readonly number[], twins: Twins): number[] {
  const { chances, analysis } = lookahead;
  const { state, steps } = analysis.knowledge;
  const interiorSafety = 1 - analysis.census.interiorChance;
  let cutoff = 0;
  for (const site of sites) {
    const worth = 1 - chances[site]! + twins.spared[site]!;
    if (!lookahead.isDead(site)) cutoff = Math.max(cutoff, worth * LEAST_RELATIVE_SAFETY);
  }

  const ranked: { site: number; promise: number }[] = [];
  const remotePromises: number[] = [];
  for (const site of sites) {
    const worth = 1 - chances[site]! + twins.spared[site]!;
    if (worth < cutoff || lookahead.isDead(site)) continue;
    let isRemote = lookahead.regionAt(site) === undefined;
    let prospect = PROSPECT_WEIGHT;
    for (const step of steps) {
      if (state[site + step] !== UNKNOWN) continue;
      const isInterior = lookahead.regionAt(site + step) === undefined;
      prospect *= isInterior ? interiorSafety : FRONTIER_NEIGHBOUR_FACTOR;
      isRemote &&= isInterior;
    }
    const promise = worth * (1 + prospect);
    // Away from the frontier, sites that promise the same would look the same.
    if (isRemote && remotePromises.includes(promise)) continue;
    if (isRemote) remotePromises.push(promise);
    ranked.push({ site, promise });
  }

  let inInterior = 0;
  return ranked
    .sort((one, other) => other.promise - one.promise)
    .map(({ site }) => site)
    .filter((site) => lookahead.regionAt(site) ?? inInterior++ < MAX_INTERIOR_CANDIDATES)
    .slice(0, MAX_CANDIDATES);
}
