import { checkFunction, checkObject } from './checks.js';
import type { Point, Size } from './geometry.js';
import { checkPoint, type Direction } from './point.js';

/** A route across a board. */
export interface Path {
  /** Every cell on the way, both ends included. */
  readonly points: Point[];
  /** What the steps cost together. */
  readonly cost: number;
}

/** Where a search may go. */
export interface WalkOptions<Cell> {
  /** Whether a cell can be stood on. */
  readonly passable: (cell: Cell) => boolean;
  /** For boards with walls between cells: whether a cell's side is open. By default all are. */
  readonly canLeave?: (cell: Cell, direction: Direction) => boolean;
}

export const CORNER_RULES = ['never', 'past-one-wall', 'always'] as const;

/**
 * When a diagonal step may brush a wall: `'never'`, `'past-one-wall'` if the cell on its other side
 * is free, or `'always'`, even between two walls that meet at a corner.
 */
export type CornerRule = (typeof CORNER_RULES)[number];

/** Where a search may go, and what its steps cost. */
export interface PathOptions<Cell> extends WalkOptions<Cell> {
  /** Step eight ways, not four. A diagonal step costs √2 times as much as a straight one. */
  readonly diagonal?: boolean;
  /** The default is `'never'`. */
  readonly cutCorners?: CornerRule;
  /** What a straight step into a passable cell costs: above 0 and below 2⁵³. The default is 1. */
  readonly cost?: (cell: Cell) => number;
}

export function checkWalkOptions<Cell>(options: WalkOptions<Cell>): void {
  checkObject('options', options);
  checkFunction('passable', options.passable);
  if (options.canLeave !== undefined) checkFunction('canLeave', options.canLeave);
}

/** One point or several as a list, each checked to lie on the board. */
export function listPoints(field: string, given: Point | readonly Point[], size: Size): Point[] {
  const points = (Array.isArray(given) ? given : [given]) as Point[];
  for (const point of points) checkPoint(field, point, size);
  return points;
}
