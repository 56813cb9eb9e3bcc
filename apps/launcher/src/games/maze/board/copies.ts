/** The maze as it is saved and printed. */
import { formatSvg, solveMaze, type Maze } from '@grid-games/maze';
import { geometryOf } from '../model/geometry.js';
import { routePath } from './line.js';
import type { ShownPicture } from './picture.js';

/** The longer side, in pixels. */
const SIDE = 2400;
/** As in `formatSvg`, so that the copy can be opened again with the same ends. */
const COLOURS = { route: '#60a5fa', start: '#16a34a', goal: '#dc2626' };
/** In units. */
const [ROUTE_WIDTH, MARK_RADIUS] = [0.2, 0.25];

/**
 * The picture of a round or slanting maze, with its ends marked. The walls that were read from it
 * would make a jagged copy. Any other maze is better drawn afresh, and gives `undefined`.
 */
export function markedPicture(
  maze: Maze,
  picture: ShownPicture | undefined,
  withSolution: boolean,
): HTMLCanvasElement | undefined {
  const geometry = geometryOf(maze);
  const { size, pictureBox: box } = geometry;
  if (maze.kind !== 'pixels' || !picture || !box) return undefined;
  const scale = SIDE / Math.max(size.width, size.height);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [size.width * scale, size.height * scale];
  const pen = canvas.getContext('2d');
  if (!pen) return undefined;
  pen.scale(scale, scale);
  pen.fillStyle = picture.darkPaper ? 'black' : 'white';
  pen.fillRect(0, 0, size.width, size.height);
  pen.drawImage(picture.image, box.left, box.top, box.right - box.left, box.bottom - box.top);
  if (withSolution) {
    Object.assign(pen, { strokeStyle: COLOURS.route, lineWidth: ROUTE_WIDTH, lineJoin: 'round' });
    pen.stroke(new Path2D(routePath(geometry, solveMaze(maze)?.points ?? [])));
  }
  for (const end of ['start', 'goal'] as const) {
    const { x, y } = geometry.clearOfWalls((end === 'goal' && maze.goals[0]) || maze.start);
    pen.fillStyle = COLOURS[end];
    pen.beginPath();
    pen.arc(x, y, MARK_RADIUS, 0, 2 * Math.PI);
    pen.fill();
  }
  return canvas;
}

export function printedCopy(
  maze: Maze,
  picture: ShownPicture | undefined,
  solution: boolean,
): Element | string {
  return markedPicture(maze, picture, solution) ?? formatSvg(maze, { solution });
}
