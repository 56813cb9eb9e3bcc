import type { Point } from '@grid-games/grid-core';
import { notNeighbours } from '../../errors.js';
import { beyond, centreOf, cornersOf, edgeOf, isTunnel, sideFacing, type Graph } from '../graph.js';
import { NONE } from '../lattices/lattice.js';
import { checkCells, graphOf, type ShapedMaze } from '../maze.js';
import { between, lengthOf, moved, ORIGIN } from '../../vectors.js';
import { loops } from '../../drawing/chains.js';
import { isArc, trace, type Pen, type Stroke } from '../../drawing/path.js';
import { CORRIDOR } from './walls.js';

const ROUTE_ROUNDING = 0.4;
/** A route stops this far short of a bridge that it goes under. */
const CLEARANCE = 0.2;

/** The point that lies in the direction of one point, and as far out as another. */
function onRingOf(radius: Point, direction: Point): Point {
  return moved(ORIGIN, direction, lengthOf(radius) / lengthOf(direction));
}

/** The points by which a route goes from one cell to the next, keeping to the middle of the corridor. */
function waypoints(graph: Graph, from: number, to: number, side: number): Point[] {
  const [here, there] = [centreOf(graph, from), centreOf(graph, to)];
  const middle = between(...edgeOf(graph, from, side));
  if (graph.lattice.shape === 'triangular') return [middle];
  if (graph.lattice.shape !== 'circular') return [here, there];
  return isArc(here, there)
    ? [onRingOf(here, middle)]
    : [onRingOf(here, middle), onRingOf(there, middle)];
}

/** A route's line. It is broken wherever it goes under a bridge. */
export function routeStrokes(graph: Graph, cells: readonly number[]): Point[][] {
  if (cells.length === 0) return [];
  const strokes = [[centreOf(graph, cells[0]!)]];
  for (let step = 1; step < cells.length; step++) {
    const [from, to] = [cells[step - 1]!, cells[step]!];
    const side = sideFacing(graph, from, to);
    if (side === NONE) throw notNeighbours('cells', from, to);
    const [here, there] = [centreOf(graph, from), centreOf(graph, to)];
    if (isTunnel(graph, from, to)) {
      const share = (1 - CORRIDOR / 2 - CLEARANCE) / 2;
      strokes.at(-1)!.push(between(here, there, share));
      strokes.push([between(there, here, share), there]);
    } else {
      strokes.at(-1)!.push(...waypoints(graph, from, to, side));
    }
    // Where a route turns back or ends, it goes all the way in.
    if ((cells[step + 1] ?? from) === from) strokes.at(-1)!.push(there);
  }
  return strokes;
}

export function penFor(graph: Graph, rounding: number): Pen {
  return { isPolar: graph.lattice.shape === 'circular', rounding };
}

export function traceRoute(graph: Graph, strokes: readonly Stroke[]): string {
  return trace(strokes, penFor(graph, ROUTE_ROUNDING));
}

/** Path data to stroke, for a line through neighbouring cells: a route, a trail or a wrong turn. */
export function pathThrough(maze: ShapedMaze, cells: readonly number[]): string {
  const graph = graphOf(maze);
  checkCells('cells', cells, graph);
  return traceRoute(graph, routeStrokes(graph, cells));
}

/** Path data to fill, for the area of any cells: fog, a highlight or a heat map. */
export function pathAround(maze: ShapedMaze, cells: readonly number[]): string {
  const graph = graphOf(maze);
  checkCells('cells', cells, graph);
  const area = new Set(cells);
  const ends: Point[] = [];
  for (const cell of area) {
    cornersOf(graph, cell).forEach((from, side, corners) => {
      // An edge between two of the cells would be slow to paint, and show as a hairline.
      const other = beyond(graph, cell, side);
      if (other === cell || !area.has(other) || isTunnel(graph, cell, other))
        ends.push(from, corners[(side + 1) % corners.length]!);
    });
  }
  return trace(loops(ends), penFor(graph, 0));
}
