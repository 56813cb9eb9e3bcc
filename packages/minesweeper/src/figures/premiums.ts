import type { Size } from '@grid-games/grid-core';

/** A score for each cell, and the best of them without a scan of the whole board. */
export class Premiums {
  private readonly width: number;
  private readonly scores: Int8Array;
  /** Each column's first best cell, or -1 once a score in it has changed. */
  private readonly leaders: Int32Array;

  constructor(size: Size, scores: Int8Array) {
    this.width = size.width;
    this.scores = scores;
    this.leaders = new Int32Array(size.width).fill(-1);
  }

  add(cell: number, amount: number): void {
    this.scores[cell]! += amount;
    this.leaders[cell % this.width] = -1;
  }

  /** The cell with the highest score, the first by columns; `undefined` if all are below 0. */
  best(): number | undefined {
    const { scores, leaders } = this;
    let best = 0;
    for (let x = 0; x < this.width; x++) {
      if (leaders[x] === -1) leaders[x] = this.leaderOf(x);
      if (scores[leaders[x]!]! > scores[best]!) best = leaders[x]!;
    }
    return scores[best]! < 0 ? undefined : best;
  }

  private leaderOf(x: number): number {
    const { scores, width } = this;
    let leader = x;
    for (let cell = x + width; cell < scores.length; cell += width) {
      if (scores[cell]! > scores[leader]!) leader = cell;
    }
    return leader;
  }
}
