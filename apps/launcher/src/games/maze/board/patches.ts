/** A shaped maze is drawn in patches, and only those near the view are on the page. */
import type { Point } from '@grid-games/grid-core';
import type { ShapedMaze } from '@grid-games/maze/shapes';
import type { Box } from '../../../kit/index.js';
import { svgElement } from './svg.js';

/** The side of a patch, in units. */
const PATCH = 8;
/** Nothing that is drawn for a point, such as a cell or a tunnel from it, reaches farther than this. */
const REACH = 2.5;

/** Some things that lie close together, and the box that they keep within. */
export interface Patch<Item> extends Box {
  readonly items: readonly Item[];
}

export const patchAt = ({ x, y }: Point): string =>
  `${Math.floor(x / PATCH)} ${Math.floor(y / PATCH)}`;

function patchesOf<Item>(
  items: Iterable<Item>,
  pointsOf: (item: Item) => readonly Point[],
): Map<string, Patch<Item>> {
  const patches = new Map<string, { items: Item[] } & Record<keyof Box, number>>();
  for (const item of items) {
    const points = pointsOf(item);
    const key = patchAt(points[0] ?? { x: 0, y: 0 });
    const patch = patches.get(key) ?? {
      items: [],
      left: Infinity,
      top: Infinity,
      right: -Infinity,
      bottom: -Infinity,
    };
    patches.set(key, patch);
    patch.items.push(item);
    for (const { x, y } of points) {
      patch.left = Math.min(patch.left, x - REACH);
      patch.top = Math.min(patch.top, y - REACH);
      patch.right = Math.max(patch.right, x + REACH);
      patch.bottom = Math.max(patch.bottom, y + REACH);
    }
  }
  return patches;
}

/** By the `patchAt` of their centres. */
export function cellPatches({ cells }: ShapedMaze): Map<string, Patch<number>> {
  return patchesOf(cells.keys(), (cell) => [cells[cell]?.centre ?? { x: 0, y: 0 }]);
}

/** The separate lines of some path data. */
export function linePatches(path: string): Patch<string>[] {
  const pointsOf = (line: string): Point[] =>
    Array.from(line.matchAll(/([-\d.]+) ([-\d.]+)/g), ([, x, y]) => ({
      x: Number(x),
      y: Number(y),
    }));
  return [...patchesOf(path.match(/M[^M]*/g) ?? [], pointsOf).values()];
}

/** A box grown to whole patches, so that most pans leave it as it is. */
export function toWholePatches({ left, top, right, bottom }: Box): Box {
  const down = (units: number): number => PATCH * Math.floor(units / PATCH);
  return {
    left: down(left),
    top: down(top),
    right: down(right) + PATCH,
    bottom: down(bottom) + PATCH,
  };
}

/** One layer of a drawing. A patch is drawn when it comes into view, and again only once it is stale. */
export class PatchLayer<Item> {
  readonly element = svgElement('g');
  readonly #patches: readonly Patch<Item>[];
  readonly #drawPatch: (items: readonly Item[]) => Element;
  readonly #drawn = new Map<Patch<Item>, Element>();
  #inView = new Set<Patch<Item>>();
  #view: Box | undefined;

  constructor(patches: Iterable<Patch<Item>>, drawPatch: (items: readonly Item[]) => Element) {
    this.#patches = [...patches];
    this.#drawPatch = drawPatch;
  }

  show(view: Box): void {
    if (view === this.#view) return;
    const inView = new Set(
      this.#patches.filter(
        ({ left, top, right, bottom }) =>
          left < view.right && right > view.left && top < view.bottom && bottom > view.top,
      ),
    );
    for (const patch of this.#inView) if (!inView.has(patch)) this.#drawn.get(patch)?.remove();
    for (const patch of inView) if (!this.#inView.has(patch)) this.#attach(patch);
    [this.#inView, this.#view] = [inView, view];
  }

  markStale(patch: Patch<Item>): void {
    this.#drawn.get(patch)?.remove();
    this.#drawn.delete(patch);
    if (this.#inView.has(patch)) this.#attach(patch);
  }

  #attach(patch: Patch<Item>): void {
    const element = this.#drawn.get(patch) ?? this.#drawPatch(patch.items);
    this.#drawn.set(patch, element);
    this.element.append(element);
  }
}
