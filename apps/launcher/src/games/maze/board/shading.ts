import { pathAround, type ShapedMaze } from '@grid-games/maze/shapes';
import type { Box } from '../../../kit/index.js';
import type { Overlay } from './overlay.js';
import { patchAt, PatchLayer, type Patch } from './patches.js';
import { svgElement } from './svg.js';

/** Draws an overlay's levels on the cells of a shaped maze, as paths. */
export class Shading {
  readonly overlay: Overlay;
  readonly element: Element;
  readonly #maze: ShapedMaze;
  readonly #patches: ReadonlyMap<string, Patch<number>>;
  readonly #layer: PatchLayer<number>;

  constructor(maze: ShapedMaze, patches: ReadonlyMap<string, Patch<number>>, overlay: Overlay) {
    this.#maze = maze;
    this.#patches = patches;
    this.overlay = overlay;
    this.#layer = new PatchLayer(patches.values(), (cells) => this.#drawPatch(cells));
    this.element = this.#layer.element;
  }

  draw(changed: readonly number[], view: Box): void {
    const centres = changed.flatMap((cell) => this.#maze.cells[cell]?.centre ?? []);
    for (const key of new Set(centres.map(patchAt))) {
      const patch = this.#patches.get(key);
      if (patch) this.#layer.markStale(patch);
    }
    this.#layer.show(view);
  }

  #drawPatch(cells: readonly number[]): Element {
    const { levels, colours, hides } = this.overlay;
    const group = svgElement('g');
    colours.forEach((colour, level) => {
      const area = cells.filter((cell) => levels[cell] === level);
      if (colour === 'transparent' || area.length === 0) return;
      const path = group.appendChild(svgElement('path', { d: pathAround(this.#maze, area) }));
      path.style.fill = colour;
      // A hairline between two hidden patches would give their walls away.
      if (level === 0 && hides) path.style.stroke = colour;
    });
    return group;
  }
}
