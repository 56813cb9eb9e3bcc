import './shaped-board.css';
import {
  drawShapedMaze,
  pathThrough,
  shapedTrailOf,
  type Drawing,
  type ShapedMaze,
} from '@grid-games/maze/shapes';
import { computed, createElement, draw, html, render, type Box } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { centreOf } from '../model/shaped-maze.js';
import type { BoardKind, BoardMaze, BoardParts } from './board.js';
import { CellLine } from './cell-line.js';
import { cellPatches, toWholePatches } from './patches.js';
import { Shading } from './shading.js';
import { ShapedGround } from './shaped-ground.js';
import { ShapedMap } from './shaped-map.js';
import { viewBoxOf } from './svg.js';

// The floor is traced only when it has a colour. The theme then gives it the real one.
const DRAWING = { ends: 'marks', rounding: 0.3, colours: { floor: 'white' } } as const;

function drawWalk(
  maze: ShapedMaze,
  { view, runner, trail }: BoardParts<number>,
  lifetime: AbortSignal,
): void {
  const game = computed(() => view.value.game);
  const cells = computed(() => (game.value ? shapedTrailOf({ ...game.value, maze }) : []));
  const line = new CellLine(trail, maze);
  runner.follow(
    () => game.value,
    (_, earlier) =>
      cells.value.slice(earlier ? earlier.steps + 1 : 0).map((cell) => centreOf(maze, cell)),
    lifetime,
  );
  draw(() => line.draw(cells.value), lifetime);
}

/** The overlay is a drawing of its own, over the walls that never change. */
function drawGround(
  maze: ShapedMaze,
  drawing: Drawing,
  { view, camera, overview }: BoardParts<number>,
  lifetime: AbortSignal,
): Element[] {
  const [walls, shade] = [createElement('div'), createElement('div')];
  const [viewBox, patches] = [viewBoxOf(drawing.box), cellPatches(maze)];
  const [ground, map] = [new ShapedGround(maze, drawing, patches), new ShapedMap(maze, drawing)];
  // As JSON, it changes only when other patches come into view.
  const sight = computed(() => JSON.stringify(toWholePatches(camera.inSight)));
  const near = computed(() => JSON.parse(sight.value) as Box);
  let shading: Shading | undefined;
  render(html`<svg viewBox=${viewBox} aria-hidden="true">${ground.content}</svg>`, walls);
  draw(() => ground.show(near.value), lifetime);
  draw(() => {
    const { overlay } = view.value;
    const changed = overlay?.takeChanges() ?? [];
    if (overlay !== shading?.overlay) shading = overlay && new Shading(maze, patches, overlay);
    shading?.draw(changed, near.value);
    map.markStale(changed);
    walls.toggleAttribute('data-fog', overlay?.hides ?? false);
    render(
      html`<svg class="shaped-shading" viewBox=${viewBox} aria-hidden="true">
        ${shading?.element}
      </svg>`,
      shade,
    );
    if (overview.isShown.value) overview.drawGround(...map.layers(overlay));
  }, lifetime);
  return [walls, shade];
}

function lay(maze: ShapedMaze): BoardMaze<number> {
  const drawing = drawShapedMaze(maze, DRAWING);
  return {
    bounds: drawing.box,
    stride: 1,
    start: maze.start,
    flags: [maze.goal],
    indexOf: (cell) => cell,
    pointOf: (cell) => centreOf(maze, cell),
    pathOf: (cells) => pathThrough(maze, cells),
    lineIn: (group) => new CellLine(group, maze),
    mount(parts, lifetime) {
      drawWalk(maze, parts, lifetime);
      return drawGround(maze, drawing, parts, lifetime);
    },
  };
}

export function shapedBoard(maze: ShapedMaze): BoardKind<number> {
  return { className: 'maze shaped', ariaLabel: text.shaped.board, lay: () => lay(maze) };
}
