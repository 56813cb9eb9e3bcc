/** The walls of a rectangular maze, as path data. */
import { samePoint, type Direction, type Point } from '@grid-games/grid-core';
import { chain } from '../drawing/chains.js';
import { trace } from '../drawing/path.js';
import { checkArea, LEFT, SOLID, UP, type Maze } from '../maze.js';

/** Rounding keeps every wall in memory as objects, so it takes no more cells than a shaped maze has. */
const MAX_ROUNDED_CELLS = 250_000;

/** A gap in the outer wall, on one side of a cell. */
export interface Door {
  readonly at: Point;
  readonly side: Direction;
}

/** Where the outer wall opens for the start and for a single goal, if they are beside it. */
export function doorsOf({ width, height, start, goals }: Maze): (Door | undefined)[] {
  const doors = (at: Point, sides: readonly Direction[]): Door[] => {
    const isOuter = {
      up: at.y === 0,
      right: at.x === width - 1,
      down: at.y === height - 1,
      left: at.x === 0,
    };
    return sides.filter((side) => isOuter[side]).map((side) => ({ at, side }));
  };
  const [entrance] = doors(start, ['up', 'left', 'down', 'right']);
  const goal = goals[0]!;
  const isApart = goals.length === 1 && !samePoint(goal, start);
  return [entrance, isApart ? doors(goal, ['down', 'right', 'up', 'left'])[0] : undefined];
}

/** Calls back with the start and length of each run of positions that pass a test. */
function runs(
  length: number,
  test: (position: number) => boolean,
  draw: (start: number, length: number) => string,
): string {
  // Adding each to a string would keep them all apart in memory, at several times the size.
  const drawn: string[] = [];
  for (let position = 0; position < length; position++) {
    const start = position;
    while (position < length && test(position)) position++;
    if (position > start) drawn.push(draw(start, position - start));
  }
  return drawn.join('');
}

/** Whether a wall runs rightwards, or downwards, from a corner of the grid. */
type WallTest = (x: number, y: number) => boolean;

function wallTests({ width, height, cells }: Maze, doors: readonly Door[]): [WallTest, WallTest] {
  const isShut = (x: number, y: number, side: Direction): boolean =>
    !doors.some((door) => door.side === side && door.at.x === x && door.at.y === y);
  return [
    (x, y) =>
      y === 0
        ? isShut(x, 0, 'up')
        : y === height
          ? isShut(x, y - 1, 'down')
          : !(cells[y * width + x]! & UP),
    (x, y) =>
      x === 0
        ? isShut(0, y, 'left')
        : x === width
          ? isShut(x - 1, y, 'right')
          : !(cells[y * width + x]! & LEFT),
  ];
}

export function wallLines(maze: Maze, doors: readonly Door[]): string {
  const { width, height } = maze;
  const [isAcross, isDown] = wallTests(maze, doors);
  // With no gap in them, the right and the bottom are one line.
  const beyond = doors.length > 0 ? 1 : 0;
  let path = beyond ? '' : `M${width} 0V${height}H0`;
  for (let y = 0; y < height + beyond; y++) {
    path += runs(
      width,
      (x) => isAcross(x, y),
      (x, length) => `M${x} ${y}h${length}`,
    );
  }
  for (let x = 0; x < width + beyond; x++) {
    path += runs(
      height,
      (y) => isDown(x, y),
      (y, length) => `M${x} ${y}v${length}`,
    );
  }
  return path;
}

export function roundedWalls(maze: Maze, doors: readonly Door[], rounding: number): string {
  checkArea('rounding', maze, MAX_ROUNDED_CELLS);
  const [isAcross, isDown] = wallTests(maze, doors);
  const ends: Point[] = [];
  for (let y = 0; y <= maze.height; y++) {
    for (let x = 0; x <= maze.width; x++) {
      if (x < maze.width && isAcross(x, y)) ends.push({ x, y }, { x: x + 1, y });
      if (y < maze.height && isDown(x, y)) ends.push({ x, y }, { x, y: y + 1 });
    }
  }
  return trace(chain(ends), { isPolar: false, rounding: rounding / 2 });
}

export function wallBlocks({ width, height, cells }: Maze): string {
  let path = '';
  for (let y = 0; y < height; y++) {
    const isWall = (x: number): boolean => cells[y * width + x] === SOLID;
    path += runs(width, isWall, (x, length) => `M${x} ${y}h${length}v1h-${length}z`);
  }
  return path;
}
