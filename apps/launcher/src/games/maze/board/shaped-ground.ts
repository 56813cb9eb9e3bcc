import { pathAround, type Drawing, type Layer, type ShapedMaze } from '@grid-games/maze/shapes';
import { nothing, svg, type Box, type TemplateResult } from '../../../kit/index.js';
import { linePatches, PatchLayer, type Patch } from './patches.js';
import { svgElement } from './svg.js';

/** A line along each passage of some cells. A weave's own floor is one path, and too slow to paint. */
function corridorsOf({ cells }: ShapedMaze, some: readonly number[]): string {
  const pair = (cell: number): string => `${cells[cell]?.centre.x} ${cells[cell]?.centre.y}`;
  return some
    .flatMap((from) =>
      cells[from]?.passages.map((to) => (to > from ? `M${pair(from)}L${pair(to)}` : '')),
    )
    .join('');
}

/** The floor and the walls of a shaped maze, which never change. */
export class ShapedGround {
  readonly content: TemplateResult;
  readonly #layers: readonly Pick<PatchLayer<never>, 'show'>[];

  constructor(maze: ShapedMaze, { layers }: Drawing, patches: ReadonlyMap<string, Patch<number>>) {
    const layerOf = (wanted: Layer['name']): Layer | undefined =>
      layers.find(({ name }) => name === wanted);
    const linesOf = (name: Layer['name']): PatchLayer<string> =>
      new PatchLayer(linePatches(layerOf(name)?.path ?? ''), (lines) =>
        svgElement('path', { d: lines.join('') }),
      );
    const isWeave = maze.crossings.length > 0;
    const [shadows, walls] = [linesOf('shadows'), linesOf('walls')];
    const corridors = new PatchLayer(isWeave ? patches.values() : [], (cells) =>
      svgElement('path', { d: corridorsOf(maze, cells) }),
    );
    const gaps = new PatchLayer(isWeave ? patches.values() : [], (cells) =>
      svgElement('path', { d: pathAround(maze, cells) }),
    );
    this.#layers = [gaps, corridors, shadows, walls];
    this.content = svg`<path class="shaped-floor" d=${isWeave ? nothing : layerOf('floor')?.path} />
      <g class="shaped-gaps">${gaps.element}</g>
      <g class="shaped-corridors">${corridors.element}</g>
      <g class="shaped-shadows" fill-opacity=${layerOf('shadows')?.opacity ?? nothing}>${shadows.element}</g>
      <g class="shaped-walls">${walls.element}</g>`;
  }

  show(view: Box): void {
    for (const layer of this.#layers) layer.show(view);
  }
}
