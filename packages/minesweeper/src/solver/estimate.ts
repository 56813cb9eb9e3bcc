import type { Knowledge } from './knowledge.js';
import type { Constraints } from './layout-counts.js';

const ROUNDS = 24;
/** An estimate is never certain, and must not look it. */
const LEAST_CHANCE = 1e-4;
const MAX_EVIDENCE = 12;

const chanceFrom = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The logarithm of how much likelier a clue is to be met with a mine at one place than without. */
function evidenceFor(place: number, chances: readonly number[], needs: number): number {
  const ways = [1, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let other = 0; other < chances.length; other++) {
    if (other === place) continue;
    const chance = chances[other]!;
    for (let mines = needs; mines > 0; mines--) {
      ways[mines] = ways[mines]! * (1 - chance) + ways[mines - 1]! * chance;
    }
    ways[0]! *= 1 - chance;
  }
  const evidence = Math.log((ways[needs - 1]! + 1e-30) / (ways[needs]! + 1e-30));
  return Math.min(Math.max(evidence, -MAX_EVIDENCE), MAX_EVIDENCE);
}

/**
 * Estimates the chance of a mine on the unknown sites by belief propagation, in time that grows
 * only with the board. It stands in for the count when the budget runs out.
 */
export function estimateChances(
  knowledge: Knowledge,
  { clues, minesLeft }: Constraints,
  sites: readonly number[],
): number[] {
  const evidence = new Float64Array(knowledge.state.length);
  const messages = clues.map((clue) => clue.sites.map(() => 0));
  let prior = Math.log((minesLeft + 0.5) / (sites.length - minesLeft + 0.5));
  for (let round = 0; round < ROUNDS; round++) {
    clues.forEach((clue, index) => {
      const sent = messages[index]!;
      const chances = clue.sites.map((site, place) =>
        chanceFrom(prior + evidence[site]! - sent[place]!),
      );
      clue.sites.forEach((site, place) => {
        // Half steps keep the loops of a board from making the messages swing.
        const change = (evidenceFor(place, chances, clue.needs) - sent[place]!) / 2;
        sent[place]! += change;
        evidence[site]! += change;
      });
    });
    const expected = sites.reduce((sum, site) => sum + chanceFrom(prior + evidence[site]!), 0);
    prior += Math.log((minesLeft + 0.5) / (expected + 0.5));
  }
  return sites.map((site) =>
    Math.min(Math.max(chanceFrom(prior + evidence[site]!), LEAST_CHANCE), 1 - LEAST_CHANCE),
  );
}
