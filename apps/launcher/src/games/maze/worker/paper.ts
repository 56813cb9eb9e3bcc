import { pointAt } from '@grid-games/grid-core';
import { isSolid, pixelOfPlace, type Maze, type Picture } from '@grid-games/maze';

const MIDDLE = 128;
/** About how many places are looked at. */
const SAMPLES = 2000;

/** Whether the drawn pixels are mostly light. */
function isInkLight({ data }: Picture): boolean {
  let lead = 0;
  for (let red = 0; red < data.length; red += 4)
    lead += ((data[red + 1] ?? 0) - MIDDLE) * (data[red + 3] ?? 0);
  return lead > 0;
}

/** Whether the floor of a picture's maze is dark. A transparent floor is the opposite of its ink. */
export function hasDarkPaper(picture: Picture, maze: Maze): boolean {
  const floor = { clear: 0, dark: 0, light: 0 };
  const stride = Math.max(1, maze.cells.length / SAMPLES);
  for (let index = 0; index < maze.cells.length; index += stride) {
    const at = pointAt(maze, Math.floor(index));
    if (isSolid(maze, at)) continue;
    const { x, y } = pixelOfPlace(maze, at);
    const red = 4 * (Math.floor(y) * picture.width + Math.floor(x));
    if ((picture.data[red + 3] ?? 0) < MIDDLE) floor.clear++;
    else floor[(picture.data[red + 1] ?? 0) < MIDDLE ? 'dark' : 'light']++;
  }
  return floor.clear > floor.dark + floor.light ? isInkLight(picture) : floor.dark > floor.light;
}
