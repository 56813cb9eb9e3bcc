import type { Point } from '@grid-games/grid-core';
import { beyond, centreOf, edgeOf, firstSide, type Graph } from '../graph.js';
import { cross, distance, minus } from '../../vectors.js';

/** A view that is narrower than this is a line that only grazes two corners. */
const NARROWEST = 1e-6;

/** The two edges of a view, clockwise, as vectors from the eye. */
type View = readonly [Point, Point];

/** What is left of a view beyond an opening, if anything is. */
function through(view: View | undefined, opening: View): View | undefined {
  // An opening that runs the other way is seen from behind.
  if (cross(...opening) < NARROWEST) return undefined;
  if (!view) return opening;
  const first = cross(view[0], opening[0]) > 0 ? opening[0] : view[0];
  const last = cross(opening[1], view[1]) > 0 ? opening[1] : view[1];
  return cross(first, last) < NARROWEST ? undefined : [first, last];
}

/**
 * The cells of which some part is seen from the centre of one, each with the cell that it is seen
 * through. The view narrows at every opening that it passes.
 */
export function look(graph: Graph, from: number, range: number): Map<number, number> {
  const eye = centreOf(graph, from);
  const seen = new Map([[from, from]]);
  const waiting: { cell: number; view?: View }[] = [{ cell: from }];
  for (const { cell, view } of waiting) {
    for (let sides = graph.open[cell]!; sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      const [first, last] = edgeOf(graph, cell, side);
      const narrowed = through(view, [minus(first, eye), minus(last, eye)]);
      const next = beyond(graph, cell, side);
      if (!narrowed || (view && distance(eye, centreOf(graph, next)) > range + 0.5)) continue;
      if (!seen.has(next)) seen.set(next, cell);
      waiting.push({ cell: next, view: narrowed });
    }
  }
  return seen;
}
