import { indexOf, step, type Point } from '@grid-games/grid-core';
import type { Maze } from '@grid-games/maze';
import { createElement, draw, html, render } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { geometryOf, RIM, type Geometry } from '../model/geometry.js';
import { stepsOf, type Walk } from '../model/walk.js';
import type { BoardKind, BoardMaze, BoardParts } from './board.js';
import { Ground, type GroundSources } from './ground.js';
import { Line, meanOf, pathThrough, routePath } from './line.js';
import { svgElement, viewBoxOf } from './svg.js';

const MOST_FLAGS = 64;
/** A glide over pixels goes by stairs, which the mean of this many places irons out. */
const IRONED_PLACES = 4;

/** Has the runner follow the game, and the trail the runner. */
function drawWalk(
  geometry: Geometry,
  { view, runner, trail }: BoardParts<Point>,
  lifetime: AbortSignal,
): void {
  const kept = geometry.maze.kind === 'pixels' ? IRONED_PLACES : 1;
  let recent: Point[] = [];

  function pointsOf({ maze, walk }: Walk<Point>, earlier: Walk<Point> | undefined): Point[] {
    let at = earlier?.at ?? maze.start;
    const places = stepsOf(walk.slice(earlier?.walk.length)).map((way) => (at = step(at, way)));
    if (!earlier) recent = [];
    return (earlier ? places : [maze.start, ...places]).map((place) => {
      recent = [...recent, geometry.clearOfWalls(place)].slice(-kept);
      return meanOf(recent);
    });
  }

  const [trodden, heel] = [new Line(trail, pathThrough), trail.appendChild(svgElement('path'))];
  runner.follow(() => view.value.game, pointsOf, lifetime);
  draw(() => {
    const { points, passed, position } = runner;
    trodden.draw(points, passed);
    heel.setAttribute('d', pathThrough([points[passed - 1] ?? position, position]));
  }, lifetime);
}

function lay(maze: Maze, sources: GroundSources): BoardMaze<Point> {
  const geometry = geometryOf(maze);
  const bounds = { x: 0, y: 0, ...geometry.size };
  const pathOf = (places: readonly Point[]): string => routePath(geometry, places);
  return {
    bounds,
    stride: geometry.stride,
    start: maze.start,
    flags: geometry.flags(MOST_FLAGS),
    indexOf: (at) => indexOf(maze, at),
    pointOf: (at) => geometry.middleOf(at),
    pathOf,
    lineIn: (group) => new Line(group, pathOf),
    mount(parts, lifetime) {
      const { view, camera, overview } = parts;
      const ground = new Ground(geometry, camera.viewport, overview.isShown, sources, lifetime);
      const walls = createElement('div');
      render(
        html`<svg viewBox=${viewBoxOf(bounds)} data-kind=${maze.kind} aria-hidden="true">
          ${ground.walls}
        </svg>`,
        walls,
      );
      drawWalk(geometry, parts, lifetime);
      draw(() => {
        ground.draw(view.value);
        if (overview.isShown.value) overview.drawGround(ground.sheet, ground.overlay, RIM);
      }, lifetime);
      return [ground.element, walls];
    },
  };
}

export function squareBoard(maze: Maze, sources: GroundSources): BoardKind<Point> {
  return { className: 'maze', ariaLabel: text.board, lay: (other) => lay(other ?? maze, sources) };
}
