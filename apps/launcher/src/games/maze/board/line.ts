import type { Point } from '@grid-games/grid-core';
import type { Geometry } from '../model/geometry.js';
import { svgElement } from './svg.js';

/** A line is drawn in pieces of this many points, so that a step redraws only the last. */
const PIECE = 128;

export function pathThrough(points: readonly Point[]): string {
  const round = (length: number): number => Math.round(length * 100) / 100;
  return points.length < 2
    ? ''
    : `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`).join(' ')}`;
}

/** Each point moved to the mean of those within `reach` of it in the line, which irons out stairs. */
function smoothed(points: readonly Point[], reach: number): readonly Point[] {
  if (reach === 0) return points;
  return points.map((_, index) => {
    const span = Math.min(reach, index, points.length - 1 - index);
    return meanOf(points.slice(index - span, index + span + 1));
  });
}

/** A way through some places, as a path on the board. */
export function routePath(geometry: Geometry, places: readonly Point[]): string {
  const points = places.map((at) => geometry.clearOfWalls(at));
  return pathThrough(smoothed(points, geometry.maze.kind === 'pixels' ? geometry.nudge : 0));
}

export function meanOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** A long line that grows and shrinks at its end, such as the trail. */
export class Line<Stop extends object> {
  readonly #group: Element;
  readonly #pathOf: (points: readonly Stop[]) => string;
  readonly #pieces: { readonly path: Element; first?: Stop; last?: Stop }[] = [];

  constructor(group: Element, pathOf: (points: readonly Stop[]) => string) {
    this.#group = group;
    this.#pathOf = pathOf;
  }

  /** Draws the first `count` points. A piece whose ends are still the very same objects is kept. */
  draw(points: readonly Stop[], count = points.length): void {
    const wanted = Math.max(0, Math.ceil((count - 1) / PIECE));
    for (const { path } of this.#pieces.splice(wanted)) path.remove();
    for (let index = 0; index < wanted; index++) {
      const end = Math.min((index + 1) * PIECE + 1, count);
      const piece = (this.#pieces[index] ??= {
        path: this.#group.appendChild(svgElement('path')),
      });
      const [first, last] = [points[index * PIECE], points[end - 1]];
      if (piece.first === first && piece.last === last) continue;
      Object.assign(piece, { first, last });
      piece.path.setAttribute('d', this.#pathOf(points.slice(index * PIECE, end)));
    }
  }
}
