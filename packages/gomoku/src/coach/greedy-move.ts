import type { Random } from '@grid-games/grid-core';
import type { PatternBoard } from '../engine/pattern-board.js';
import { MAKES_FIVE, MAKES_WINNING_FOUR, shapeIn } from '../engine/patterns.js';
import { FOUR, OPEN_FOUR, OPEN_THREE } from '../engine/shapes.js';
import { listByDistance } from '../engine/tactics.js';

/** What a shape is worth to a player who looks no further than the next stone, by its number. */
const SHAPE_SCORES = [0, 0, 1, 1, 2, 6, 7, 8, 7, 8, 22, 26, 18, 400, 0, 0];
/** Two threats with one stone, for one who sees them as a pair. */
const FORK_SCORE = 90;
/** Spoiling a shape is worth a little less than making the same one. */
const DEFENCE_SHARE = 0.75;
/** The first two directions are a row and a column. */
const FIRST_DIAGONAL = 2;

/** How much a player who does not read ahead takes in. */
export interface Perception {
  /** The chance of noticing the opponent's stones along a row or a column, on one turn. */
  readonly straight: number;
  /** The same along a diagonal, which people miss more often. */
  readonly diagonal: number;
  /** The chance of looking for a stone that makes two threats at once. */
  readonly forks: number;
  /** How far a point's score is misjudged, as a share of it. */
  readonly noise: number;
}

/**
 * The cell that looks best at a glance, or `undefined` if none near the stones is allowed. A five
 * is always made and a four always blocked. Anything less can be overlooked.
 */
export function greedyMove(
  board: PatternBoard,
  perception: Perception,
  random: Random,
): number | undefined {
  const { mover } = board;
  const list = new Int32Array(board.emptyCount);
  const count =
    board.collect(mover, MAKES_FIVE, list, 0) ||
    board.collect(mover ^ 1, MAKES_FIVE, list, 0) ||
    listByDistance(board, true, list, 0);
  const noticed = [0, 1, 2, 3].map(
    (direction) =>
      random.fraction() < (direction < FIRST_DIAGONAL ? perception.straight : perception.diagonal),
  );
  const seesForks = random.fraction() < perception.forks;
  const scoreFor = (side: number, cell: number): number => {
    const shapes = noticed.map((isNoticed, direction) =>
      isNoticed || side === mover ? shapeIn(board.patternAt(side, cell), direction) : 0,
    );
    const threats = shapes.filter((shape) => shape >= OPEN_THREE && shape <= FOUR).length;
    const fork = seesForks && threats > 1 ? FORK_SCORE : 0;
    return shapes.reduce((sum, shape) => sum + SHAPE_SCORES[shape]!, fork);
  };
  let best: { cell: number; score: number } | undefined;
  for (const cell of list.subarray(0, count)) {
    if (board.isForbidden(mover, cell)) continue;
    const plain = scoreFor(mover, cell) + DEFENCE_SHARE * scoreFor(mover ^ 1, cell);
    // Nobody who has built an open three forgets to make it an open four.
    const openFourBonus =
      board.threatAt(mover, cell) === MAKES_WINNING_FOUR ? 4 * SHAPE_SCORES[OPEN_FOUR]! : 0;
    const score = openFourBonus + (1 + plain) * (1 + perception.noise * random.fraction());
    if (best === undefined || score > best.score) best = { cell, score };
  }
  return best?.cell;
}
