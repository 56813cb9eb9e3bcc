import type { Direction, Point } from '@grid-games/grid-core';
import type { Maze } from './maze.js';
import { squaredDistance } from './vectors.js';

/** An opening in a maze's outer wall. */
export interface Gap {
  /** The places in it, the middle one first. */
  readonly places: readonly Point[];
  readonly side: Direction;
}

export type Ends = Pick<Maze, 'start' | 'goals'>;

/** The points, with those nearest to their centre first. */
export function middleFirst(points: readonly Point[]): Point[] {
  const x = points.reduce((sum, point) => sum + point.x, 0) / points.length;
  const y = points.reduce((sum, point) => sum + point.y, 0) / points.length;
  return points.toSorted(
    (first, second) => squaredDistance(first, { x, y }) - squaredDistance(second, { x, y }),
  );
}

/** The gaps of a rectangle, given which places on its edge open to the outside. */
export function gapsRound(
  { width, height }: Pick<Maze, 'width' | 'height'>,
  opens: (at: Point, side: Direction) => boolean,
): Gap[] {
  const edges: Record<Direction, Point[]> = {
    up: Array.from({ length: width }, (_, x) => ({ x, y: 0 })),
    left: Array.from({ length: height }, (_, y) => ({ x: 0, y })),
    right: Array.from({ length: height }, (_, y) => ({ x: width - 1, y })),
    down: Array.from({ length: width }, (_, x) => ({ x, y: height - 1 })),
  };
  return (Object.keys(edges) as Direction[]).flatMap((side) => {
    const runs: Point[][] = [[]];
    for (const at of edges[side]) {
      if (opens(at, side)) runs.at(-1)!.push(at);
      else runs.push([]);
    }
    return runs.filter((run) => run.length > 0).map((run) => ({ places: middleFirst(run), side }));
  });
}

function farthestGap(gaps: readonly Gap[], from: Point): Gap | undefined {
  const distance = (gap: Gap): number => squaredDistance(gap.places[0]!, from);
  return gaps
    .filter((gap) => distance(gap) > 0)
    .sort((first, second) => distance(second) - distance(first))[0];
}

/** The likeliest entrance and exit. A side with many gaps is more likely ragged than meant. */
function likeliestPair(gaps: readonly Gap[]): (Gap | undefined)[] {
  const [up, down, left, right] = (['up', 'down', 'left', 'right'] as const).map((side) => {
    const found = gaps.filter((gap) => gap.side === side);
    return found.length === 1 ? found[0] : undefined;
  });
  if (up && down) return [up, down];
  if (left && right) return [left, right];
  const single = [up, left, right, down].filter((gap) => gap !== undefined);
  if (single.length === 2) return single;
  const [first] = gaps;
  return [first, first && farthestGap(gaps, first.places[0]!)];
}

/** Fills in from the gaps whichever ends are not marked, as far as there are gaps for them. */
export function completeEnds(marked: Partial<Ends>, gaps: readonly Gap[]): Partial<Ends> {
  const { start, goals } = marked;
  if (start) return { start, goals: goals ?? farthestGap(gaps, start)?.places };
  if (goals) return { start: farthestGap(gaps, goals[0]!)?.places[0], goals };
  const [entrance, exit] = likeliestPair(gaps);
  return { start: entrance?.places[0], goals: exit?.places };
}
