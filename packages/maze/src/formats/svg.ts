import { checkBoolean, checkInteger, step, type Point } from '@grid-games/grid-core';
import { arrow } from '../drawing/marks.js';
import { styleOf, type Style, type StyleOptions } from '../drawing/style.js';
import { titleElement } from '../drawing/title.js';
import { checkMaze, type Maze } from '../maze.js';
import { solveMaze } from '../solve.js';
import { moved, ORIGIN } from '../vectors.js';
import { taggedCode } from './embedded.js';
import { doorsOf, roundedWalls, wallBlocks, wallLines, type Door } from './svg-walls.js';

const LINE_WIDTH = 0.14;
/** As large as fits the margin of one place. */
const ARROW_SIZE = 0.8;
const BATCH = 4096;

/** How to draw a maze. `lineWidth`, `rounding` and `ends` are for a maze of cells, whose walls are lines. */
export interface SvgOptions extends StyleOptions {
  /** Draw the best route. */
  readonly solution?: boolean;
  /** The width of a place in pixels. The default is 20, or 2 in a maze of pixels. */
  readonly placeSize?: number;
  /** A name for the drawing, which screen readers speak. */
  readonly title?: string;
}

function wallsElement(
  maze: Maze,
  doors: readonly Door[],
  { colours, lineWidth, rounding }: Style,
): string {
  if (maze.kind !== 'cells') {
    return `<path d="${wallBlocks(maze)}" fill="${colours.walls}" shape-rendering="crispEdges"/>`;
  }
  const path = rounding > 0 ? roundedWalls(maze, doors, rounding) : wallLines(maze, doors);
  const pen = `stroke-width="${lineWidth}" stroke-linecap="${rounding > 0 ? 'round' : 'square'}"`;
  return `<path d="${path}" fill="none" stroke="${colours.walls}" ${pen}/>`;
}

function outwardsOf({ side }: Door): Point {
  return step(ORIGIN, side);
}

/** The middle of a gap, measured as places are, from the middle of the first. */
function thresholdOf(door: Door): Point {
  return moved(door.at, outwardsOf(door), 0.5);
}

function arrowAt(door: Door, way: 'in' | 'out', fill: string): string {
  const { x, y } = thresholdOf(door);
  return `<path d="${arrow({ x: x + 0.5, y: y + 0.5 }, outwardsOf(door), way, ARROW_SIZE)}" fill="${fill}"/>`;
}

/** The words for some points with spaces between, made a batch at a time to save memory. */
function listed(points: readonly Point[], wordFor: (point: Point) => string): string {
  let text = '';
  for (let first = 0; first < points.length; first += BATCH) {
    text +=
      (first > 0 ? ' ' : '') +
      points
        .slice(first, first + BATCH)
        .map(wordFor)
        .join(' ');
  }
  return text;
}

/**
 * The maze as an SVG document, with a green start, red goals and golden keys. It also carries the
 * maze's code, for `embeddedMaze`.
 */
export function formatSvg(maze: Maze, options: SvgOptions = {}): string {
  checkMaze(maze);
  const style = styleOf(options, LINE_WIDTH);
  const { colours, ends } = style;
  const isFine = maze.kind === 'pixels';
  const { placeSize = isFine ? 2 : 20, solution = false, title } = options;
  checkBoolean('solution', solution);
  checkInteger('placeSize', placeSize, 1, 1000);
  const [entrance, exit] = maze.kind === 'cells' && ends !== 'marks' ? doorsOf(maze) : [];
  const doors = [entrance, exit].filter((door) => door !== undefined);
  const margin = isFine ? 4 : 1;
  const [width, height] = [maze.width + 2 * margin, maze.height + 2 * margin];
  const radius = isFine ? 3 : 0.3;
  const middle = ({ x, y }: Point): string => `${x + 0.5} ${y + 0.5}`;
  const shapes = (points: readonly Point[], outline: string, fill: string): string =>
    `<path d="${points.map((point) => `M${middle(point)}${outline}`).join('')}" fill="${fill}"/>`;
  const side = 2 * radius;
  const arc = `a${radius} ${radius} 0 1 0`;
  const route = solution ? solveMaze(maze)?.points : undefined;
  if (entrance) route?.unshift(thresholdOf(entrance));
  if (exit) route?.push(thresholdOf(exit));
  return (
    [
      `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width * placeSize}"` +
        ` height="${height * placeSize}" viewBox="${-margin} ${-margin} ${width} ${height}">`,
      title !== undefined && titleElement(title),
      `<metadata>${taggedCode(maze)}</metadata>`,
      `<rect x="${-margin}" y="${-margin}" width="${width}" height="${height}" fill="${colours.background}"/>`,
      colours.floor !== 'none' &&
        `<rect width="${maze.width}" height="${maze.height}" rx="${maze.kind === 'cells' ? style.rounding / 2 : 0}" fill="${colours.floor}"/>`,
      wallsElement(maze, doors, style),
      route &&
        `<polyline points="${listed(route, middle)}" fill="none" stroke="${colours.route}"` +
          ` stroke-width="${isFine ? 1 : 0.25}" stroke-linejoin="round"/>`,
      maze.keys.length > 0 &&
        shapes(
          maze.keys,
          `m0 -${radius}l${radius} ${radius} -${radius} ${radius} -${radius} -${radius}z`,
          colours.keys,
        ),
      exit
        ? ends === 'arrows' && arrowAt(exit, 'out', colours.goal)
        : shapes(
            isFine ? maze.goals.slice(0, 1) : maze.goals,
            `m-${radius} -${radius}h${side}v${side}h-${side}z`,
            colours.goal,
          ),
      entrance
        ? ends === 'arrows' && arrowAt(entrance, 'in', colours.start)
        : shapes([maze.start], `m-${radius} 0${arc} ${side} 0${arc} -${side} 0`, colours.start),
      '</svg>\n',
    ]
      .filter((part) => typeof part === 'string')
      // Unlike `join`, this makes no second copy of the walls.
      .reduce((text, part) => `${text}\n${part}`)
  );
}
