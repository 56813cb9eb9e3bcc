import type { Mask } from '../tiles.js';

/** How thick a drawing's walls are and how wide its corridors, in pixels. */
export interface StrokeWidths {
  readonly wall: number;
  readonly corridor: number;
}

/** Runs along a corridor are longer than those across it, and can be over half of all. */
const ACROSS_QUANTILE = 0.3;
/** A few hundred lines each way tell as much as all of them. */
const MOST_LINES = 400;

export function quantile(values: readonly number[], share: number): number | undefined {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)];
}

/** Measures the runs of wall and of floor that rows and columns of pixels pass through. */
export function strokeWidthsOf({ width, height, solid }: Mask): StrokeWidths {
  const lengths: [number[], number[]] = [[], []];
  const measure = (lines: number, across: number, length: number, along: number): void => {
    // An odd stride meets both the wall rows and the cell rows of a maze of one-pixel tiles.
    for (let line = 1; line < lines - 1; line += Math.floor(lines / MOST_LINES) | 1) {
      const first = line * across;
      for (let position = 1, start = 0; position < length; position++) {
        const value = solid[first + start * along]!;
        if (solid[first + position * along] === value) continue;
        // A run along a ragged edge is no cross-section: it has the other colour beside it.
        const middle = first + ((start + position) >> 1) * along;
        const isSection = solid[middle - across] === value && solid[middle + across] === value;
        // Floor that runs in from the picture's edge is margin.
        if (isSection && (start > 0 || value === 1)) lengths[value]!.push(position - start);
        start = position;
      }
    }
  };
  measure(height, width, width, 1);
  measure(width, 1, height, width);
  const [corridor = 1, wall = 1] = lengths.map((found) => quantile(found, ACROSS_QUANTILE));
  return { wall, corridor };
}
