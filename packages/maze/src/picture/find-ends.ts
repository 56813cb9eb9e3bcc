import { indexOf, pointAt, type Point } from '@grid-games/grid-core';
import { goalPatch, nearestOpen } from '../ends.js';
import { completeEnds, type Ends, type Gap } from '../gaps.js';
import type { Walls } from '../maze.js';
import { farthestEnds, farthestFrom } from '../reach.js';
import { squaredDistance } from '../vectors.js';
import { centreOf, placeUnder } from './layout.js';
import { markedEnds, type Mark } from './marks.js';
import type { Interpretation } from './interpretation.js';
import { greatest } from './components.js';

/** The ends that a caller names, in pixels. */
export interface NamedEnds {
  readonly start?: Point;
  readonly goal?: Point;
}

/** A mark outside a maze points at a gap only from within so many corridors of its own edge. */
const POINTING_REACH = 4;
/** A mark inside stands in a gap if it is within so many. */
const STANDING_REACH = 1.5;

/** In a dense maze a mark may be a dash along a corridor, reaching this share of the width each way. */
const LONGEST_DASH = 1 / 20;

export function isOutside({ floor, picture }: Interpretation, pixel: Point): boolean {
  const { columns, rows } = picture;
  const isInMargin =
    pixel.x < columns[0]! ||
    pixel.y < rows[0]! ||
    pixel.x >= columns.at(-1)! ||
    pixel.y >= rows.at(-1)!;
  return isInMargin || floor.outside[indexOf(floor, placeUnder(picture, pixel))] === 1;
}

/**
 * The places that a pixel stands for. One outside the maze, like an arrow, means the nearest gap.
 */
function placesFor(interpretation: Interpretation, walls: Walls, pixel: Point): readonly Point[] {
  const { kind, floor, picture } = interpretation;
  const place = placeUnder(picture, pixel);
  if (isOutside(interpretation, pixel) && floor.gaps.length > 0) {
    return greatest(floor.gaps, (gap) => -squaredDistance(gap.places[0]!, place)).places;
  }
  return goalPatch({ ...walls, kind }, nearestOpen(walls, place));
}

/** The pixels that are known to be ends. A mark far outside the maze is a title or an ornament. */
function hintsOf(interpretation: Interpretation, named: NamedEnds): ReturnType<typeof markedEnds> {
  const { floor, picture, corridor } = interpretation;
  const isNear = (mark: Mark, place: Point, reach: number): boolean =>
    squaredDistance(mark, centreOf(picture, place)) <= (mark.radius + reach * corridor) ** 2;
  const isAtGap = (mark: Mark, { places }: Gap): boolean =>
    isNear(mark, places[0]!, isOutside(interpretation, mark) ? POINTING_REACH : STANDING_REACH);
  const dash = Math.max(
    corridor + 2,
    LONGEST_DASH * (picture.columns.at(-1)! - picture.columns[0]!),
  );
  const isMeant = (mark: Mark): boolean => {
    // What is large and thin inside a maze is a short route that someone drew.
    if (!isOutside(interpretation, mark))
      return mark.isWord || mark.radius <= dash || mark.area >= mark.radius ** 2;
    if (floor.gaps.length > 0) return floor.gaps.some((gap) => isAtGap(mark, gap));
    return !mark.isWord && isNear(mark, placeUnder(picture, mark), STANDING_REACH);
  };
  const marks = interpretation.marks.filter(isMeant);
  const free = floor.gaps.filter(
    (gap) => !marks.some((mark) => !mark.isWord && isAtGap(mark, gap)),
  );
  const marked = markedEnds(
    marks,
    free.length + +(named.start !== undefined) + +(named.goal !== undefined),
  );
  return { start: named.start ?? marked.start, goals: named.goal ? [named.goal] : marked.goals };
}

/** The ends, from those named, the marks and then the gaps, as far as they can be found. */
export function findEnds(
  interpretation: Interpretation,
  walls: Walls,
  named: NamedEnds,
): Partial<Ends> {
  const hints = hintsOf(interpretation, named);
  const start = hints.start && placesFor(interpretation, walls, hints.start)[0];
  const marked = hints.goals.flatMap((goal) => placesFor(interpretation, walls, goal));
  const goals = [...new Map(marked.map((goal) => [indexOf(walls, goal), goal])).values()];
  const { gaps } = interpretation.floor;
  // A mark in the only gap leaves no gap for the other end.
  const isTaken = (at: Point): boolean =>
    gaps.length === 1 &&
    squaredDistance(at, gaps[0]!.places[0]!) <= (2 * gaps[0]!.places.length) ** 2;
  const free = (start && isTaken(start)) || goals.some(isTaken) ? [] : gaps;
  const ends = completeEnds({ start, goals: goals.length > 0 ? goals : undefined }, free);
  if (ends.goals || gaps.length !== 1 || interpretation.kind !== 'pixels') return ends;
  // A round maze with one way in is solved by reaching its middle.
  const middle = nearestOpen(walls, { x: walls.width >> 1, y: walls.height >> 1 });
  return { start: ends.start, goals: goalPatch({ ...walls, kind: interpretation.kind }, middle) };
}

/** Puts each missing end as far as it can be from the other. */
export function guessEnds(
  { kind, floor }: Interpretation,
  walls: Walls,
  known: Partial<Ends>,
): Ends {
  const [goal] = known.goals ?? [];
  const start =
    known.start ??
    (goal
      ? farthestFrom(walls, goal)
      : farthestEnds(walls, pointAt(walls, floor.main.first)).start);
  return { start, goals: known.goals ?? goalPatch({ ...walls, kind }, farthestFrom(walls, start)) };
}
