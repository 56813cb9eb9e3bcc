import type { Point } from '@grid-games/grid-core';

/** An opening as Gomocup writes them: each stone's offset from the centre, as in `0,0, 1,-1`. */
export function formatOffsets(moves: readonly Point[], size: number): string {
  const centre = size >> 1;
  return moves.map(({ x, y }) => `${x - centre},${y - centre}`).join(', ');
}

export function parseOffsets(line: string, size: number): Point[] {
  const centre = size >> 1;
  const pairs = [...line.matchAll(/(-?\d+)\s*,\s*(-?\d+)/g)];
  if (pairs.length === 0) throw new Error(`"${line}" is not a list of offsets.`);
  return pairs.map(([, x, y]) => ({ x: centre + Number(x), y: centre + Number(y) }));
}
