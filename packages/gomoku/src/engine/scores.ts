/** A score is for the side to move. This many points multiply its odds of winning by e. */
export const SCORE_SCALE = 200;
/** No static evaluation passes this. */
export const MAX_EVAL = 4000;

/** The score of a five on the board. Each stone before it takes one off, so sooner is better. */
export const WON = 30_000;
/** A score beyond this, either way, is a proof. */
export const PROVEN = 29_000;
export const INFINITE = 31_000;

export function isProven(score: number): boolean {
  return Math.abs(score) > PROVEN;
}

/** The share of the points that the side to move can expect, where a draw is half. */
export function winChanceOf(score: number): number {
  if (isProven(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score / SCORE_SCALE));
}
