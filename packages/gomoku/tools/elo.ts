import type { Colour } from '../src/index.js';

/** The normal deviate of a 95% interval. */
const DEVIATE = 1.96;

/** A share of the points, with its 95% interval. */
interface Estimate {
  readonly score: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Estimates a score from games (1, 0.5 or 0 each) in which each two in a row share an opening.
 * The interval is Wilson's, for the number of independent games that would scatter as much as
 * these pairs do. It stays inside 0 to 1, and does not shrink to nothing after a clean sweep.
 */
export function estimateScore(points: readonly number[]): Estimate {
  const score = mean(points);
  const pairs = Array.from({ length: points.length >> 1 }, (_, pair) =>
    mean(points.slice(2 * pair, 2 * pair + 2)),
  );
  const variance = mean(pairs.map((pair) => (pair - score) ** 2)) / (pairs.length - 1);
  const games = variance > 0 && variance < 1 ? (score * (1 - score)) / variance : points.length;
  const pull = DEVIATE ** 2 / games;
  const centre = (score + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * score * (1 - score) + pull ** 2 / 4) / (1 + pull);
  // Rounding would leave a sweep's bound a hair inside, with a huge but finite Elo.
  return { score, low: score === 0 ? 0 : centre - margin, high: score === 1 ? 1 : centre + margin };
}

/** A colour's points from a game with this winner, or with none. */
export function pointsFor(colour: Colour, winner: Colour | undefined): number {
  return winner === undefined ? 0.5 : Number(winner === colour);
}

export function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

/** Such as `+12 =1 -7, 62.5% (41.0% to 80.0%), Elo 89 (-63 to 241)`. */
export function describeScore(points: readonly number[]): string {
  const count = (value: number): number => points.filter((point) => point === value).length;
  const { score, low, high } = estimateScore(points);
  const withInterval = (show: (share: number) => string): string =>
    `${show(score)} (${show(low)} to ${show(high)})`;
  const percent = withInterval((share) => `${(100 * share).toFixed(1)}%`);
  const elo = withInterval((share) => eloOf(share).toFixed(0));
  return `+${count(1)} =${count(0.5)} -${count(0)}, ${percent}, Elo ${elo}`;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
