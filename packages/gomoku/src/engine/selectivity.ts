/** Depth is counted in sixteenths of a move, so that a move can cost less or more than one. */
export const PLY = 16;

/**
 * How the search divides its effort. Depths are in sixteenths of a move, margins in points of
 * score, and a gap is how far a move's promise is below the best one's.
 */
export interface Selectivity {
  /** The depth that an answer to a three costs. A block of a four is free, and a calm move `PLY`. */
  readonly threeAnswerCost: number;
  readonly forkAnswerCost: number;
  /** The depth that a four costs, in any situation. */
  readonly fourCost: number;
  /** A position this far above beta, for each move of depth, is not searched. */
  readonly futilityMargin: number;
  readonly futilityBase: number;
  /** Added to that margin when the mover has a threat to answer. */
  readonly threatMargin: number;
  /** A position this far below alpha, for each move of depth, is searched for fours alone. */
  readonly razorMargin: number;
  readonly razorBase: number;
  /** The moves tried: a base, and a number of sixteenths for each move of depth. */
  readonly widthBase: number;
  readonly widthGrowth: number;
  /** The greatest gap tried: a base, and more for each move of depth. */
  readonly gapBase: number;
  readonly gapGrowth: number;
  /** The reduction, for each unit of log(depth) × log(the move's place in the order). */
  readonly lateReduction: number;
  /** The reduction for a gap of `WEIGHT_SCALE`. */
  readonly gapReduction: number;
  /** Taken off a reduction in the principal line. */
  readonly principalRelief: number;
  /** Added to a reduction where the first move was expected to be enough. */
  readonly cutReduction: number;
  /** Taken off the depth of a deep position for which the table has no move. */
  readonly unknownReduction: number;
  /** Added to the promise of the move that was last enough at the same ply. */
  readonly killerBonus: number;
  /** Half the width of the first window round the previous depth's score. */
  readonly aspiration: number;
}

export const SELECTIVITY: Selectivity = {
  threeAnswerCost: 6,
  forkAnswerCost: 10,
  fourCost: 14,
  futilityMargin: 55,
  futilityBase: 20,
  threatMargin: 120,
  razorMargin: 70,
  razorBase: 80,
  widthBase: 4,
  widthGrowth: 36,
  gapBase: 2500,
  gapGrowth: 450,
  lateReduction: 7,
  gapReduction: 6,
  principalRelief: 12,
  cutReduction: 10,
  unknownReduction: 10,
  killerBonus: 1000,
  aspiration: 40,
};
