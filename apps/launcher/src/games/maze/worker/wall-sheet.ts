/** The walls as a bitmap, for a view of very many. */
import { canWalk, isSolid, type Maze } from '@grid-games/maze';

/** A bitmap of cells has this many pixels to a cell, unless that makes it wider than `SHEET_SIDE`. */
const SHEET_CELL = 4;
const SHEET_SIDE = 2048;

function cellSheet(maze: Maze, ink: number): ImageData {
  const side = Math.max(maze.width, maze.height) * SHEET_CELL > SHEET_SIDE ? 2 : SHEET_CELL;
  const sheet = new ImageData(maze.width * side + 1, maze.height * side + 1);
  const pixels = new Uint32Array(sheet.data.buffer);
  const line = (from: number, stride: number, length: number): void => {
    for (let along = 0; along <= length; along++) pixels[from + along * stride] = ink;
  };
  line(0, 1, sheet.width - 1);
  line(0, sheet.width, sheet.height - 1);
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      const corner = (y * sheet.width + x) * side;
      if (!canWalk(maze, { x, y }, 'right')) line(corner + side, sheet.width, side);
      if (!canWalk(maze, { x, y }, 'down')) line(corner + side * sheet.width, 1, side);
    }
  }
  return sheet;
}

/** All of the walls in one colour, on nothing. */
export function wallSheet(maze: Maze, ink: number): ImageData {
  if (maze.kind === 'cells') return cellSheet(maze, ink);
  const sheet = new ImageData(maze.width, maze.height);
  const pixels = new Uint32Array(sheet.data.buffer);
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++)
      if (isSolid(maze, { x, y })) pixels[y * maze.width + x] = ink;
  }
  return sheet;
}
