import { checkBoolean, checkObject } from './checks.js';
import type { Point, Size } from './geometry.js';
import { checkPoint } from './point.js';

/** Which cells count as next to each other. */
export interface NeighbourOptions {
  /** Count cells that touch at a corner too: eight ways, not four. */
  readonly diagonal?: boolean;
}

/** The cells next to a point that lie on the board, in reading order. */
export function neighbours(size: Size, at: Point, options: NeighbourOptions = {}): Point[] {
  checkPoint('at', at, size);
  checkObject('options', options);
  const { diagonal = false } = options;
  checkBoolean('diagonal', diagonal);
  const found: Point[] = [];
  const right = Math.min(at.x + 1, size.width - 1);
  const bottom = Math.min(at.y + 1, size.height - 1);
  for (let y = Math.max(at.y - 1, 0); y <= bottom; y++) {
    for (let x = Math.max(at.x - 1, 0); x <= right; x++) {
      const steps = Math.abs(x - at.x) + Math.abs(y - at.y);
      if (steps === 1 || (steps === 2 && diagonal)) found.push({ x, y });
    }
  }
  return found;
}
