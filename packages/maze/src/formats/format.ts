import { checkBoolean, checkChoice, checkObject, type Point } from '@grid-games/grid-core';
import { checkMaze, type Maze } from '../maze.js';
import { solveMaze } from '../solve.js';
import { tileOf, toTiles } from '../tiles.js';

/** How to write a maze as text. */
export interface FormatOptions {
  /**
   * `'lines'` is a `+---+` drawing, and `'micromouse'` the same with `o` for posts: both need a
   * maze of cells. `'tiles'` is `#` and spaces. The default is whichever keeps the maze's kind.
   */
  readonly style?: 'lines' | 'micromouse' | 'tiles';
  /** Mark the best route with `*`. */
  readonly solution?: boolean;
}

function drawLines(tiles: readonly string[][], post: string): string[][] {
  return tiles.map((row, y) =>
    row.map((tile, x) => {
      if (x % 2 === 0) return y % 2 === 0 ? post : tile.replace('#', '|');
      return tile === '#' ? '---' : ` ${tile} `;
    }),
  );
}

/** The maze as text that `parseMaze` reads back. */
export function formatMaze(maze: Maze, options: FormatOptions = {}): string {
  checkMaze(maze);
  checkObject('options', options);
  const styles = maze.kind === 'cells' ? ['lines', 'micromouse', 'tiles'] : ['tiles'];
  const { style = styles[0], solution = false } = options;
  checkBoolean('solution', solution);
  checkChoice('style', style, styles);

  // Blank rows and edges would be lost as mere white space, so an unwalled maze has dots for floor.
  const walls = toTiles(maze);
  const isFramed =
    walls.every((row) => row.includes(1)) &&
    [0, -1].every((y) => [0, -1].every((x) => walls.at(y)!.at(x) === 1)) &&
    walls.some((row) => row.some((tile, x) => x % 2 === 1 && tile === 1));
  const floor = isFramed ? ' ' : '.';
  const tiles = walls.map((row) => row.map((tile): string => (tile ? '#' : floor)));
  const mark = ({ x, y }: Point, character: string): void => {
    tiles[y]![x] = character;
  };
  // Stars with no other wall beside them would be read back as walls.
  const trace = walls.some((row) => row.includes(1)) ? '*' : '·';
  const route = (solution && solveMaze(maze)?.points) || [];
  route.forEach((point, index) => {
    const tile = tileOf(maze, point);
    const before = tileOf(maze, route[index - 1] ?? point);
    mark(tile, trace);
    if (maze.kind === 'cells')
      mark({ x: (tile.x + before.x) / 2, y: (tile.y + before.y) / 2 }, trace);
  });
  for (const key of maze.keys) mark(tileOf(maze, key), 'K');
  for (const goal of maze.goals) mark(tileOf(maze, goal), 'G');
  mark(tileOf(maze, maze.start), 'S');

  const rows = style === 'tiles' ? tiles : drawLines(tiles, style === 'lines' ? '+' : 'o');
  return rows.map((row) => `${row.join('')}\n`).join('');
}
