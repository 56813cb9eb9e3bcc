/** The stretches of a trail that take longer than a route does between the same two of its cells. */
export function detours(trail: readonly number[], route: readonly number[]): number[][] {
  // A route that fetches keys passes some cells more than once.
  const timesAt = new Map<number, number[]>();
  route.forEach((cell, time) => timesAt.set(cell, [...(timesAt.get(cell) ?? []), time]));
  const times = (cell: number): number[] => timesAt.get(cell) ?? [];
  const stepsOnRoute = (from: number, to: number): number =>
    Math.min(...times(from).flatMap((left) => times(to).map((back) => Math.abs(back - left))));

  const found: number[][] = [];
  let left = 0;
  trail.forEach((cell, time) => {
    if (times(cell).length === 0) return;
    if (time - left > stepsOnRoute(trail[left]!, cell)) found.push(trail.slice(left, time + 1));
    left = time;
  });
  if (left < trail.length - 1) found.push(trail.slice(left));
  return found;
}

/**
 * A trail, cut where it first reaches each key. The best route comes back along itself for keys, so
 * each leg is set against the way to its own end.
 */
export function legsOf(
  trail: readonly number[],
  keys: readonly number[],
): { cells: number[]; endsOnKey: boolean }[] {
  const found = keys.map((key) => trail.indexOf(key)).filter((time) => time > 0);
  const ends = [...new Set([...found, trail.length - 1])].sort((first, second) => first - second);
  return ends.map((end, leg) => ({
    cells: trail.slice(ends[leg - 1] ?? 0, end + 1),
    endsOnKey: found.includes(end),
  }));
}
