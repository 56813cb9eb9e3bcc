import { indexOf, pointAt, type Point } from '@grid-games/grid-core';
import { goalPatch, nearestOpen } from '../ends.js';
import { completeEnds, squaredDistance, type Ends } from '../gaps.js';
import type { Walls } from '../maze.js';
import { farthestEnds, farthestFrom } from '../reach.js';
import { placeUnder } from './layout.js';
import type { Interpretation } from './interpretation.js';
import { greatest } from './components.js';

/** What is known of the ends before the gaps are looked at, in pixels. */
interface EndHints {
  readonly start: Point | undefined;
  readonly goals: readonly Point[];
}

/**
 * The places that a pixel stands for. One outside the maze, like an arrow, means the nearest gap.
 */
function placesFor(
  { kind, floor, picture }: Interpretation,
  walls: Walls,
  pixel: Point,
): readonly Point[] {
  const { columns, rows } = picture;
  const place = placeUnder(picture, pixel);
  const isInMargin =
    pixel.x < columns[0]! ||
    pixel.y < rows[0]! ||
    pixel.x >= columns.at(-1)! ||
    pixel.y >= rows.at(-1)!;
  if ((isInMargin || floor.outside[indexOf(floor, place)]) && floor.gaps.length > 0) {
    return greatest(floor.gaps, (gap) => -squaredDistance(gap.places[0]!, place)).places;
  }
  return goalPatch({ ...walls, kind }, nearestOpen(walls, place));
}

/** The ends, from the hints and then from the gaps, as far as they can be found. */
export function findEnds(
  interpretation: Interpretation,
  walls: Walls,
  hints: EndHints,
): Partial<Ends> {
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
