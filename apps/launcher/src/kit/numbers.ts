export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** A chance as a whole percentage, which is 0 or 100 only when it is certain. */
export function percentOf(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : clamp(Math.round(100 * chance), 1, 99);
}
