/** What the tabs have for a square maze alone. */
import type { Maze } from '@grid-games/maze';
import type * as Printing from '../board/copies.js';
import type { Picture } from '../board/picture.js';
import { cardText } from '../messages/card.js';
import { report } from '../messages/index.js';
import type { MazeWorker } from '../worker/client.js';
import type { Copies } from './saver.js';

export function squareCopies(maze: Maze, picture: Picture, worker: MazeWorker): Copies {
  const { title } = cardText;
  // It brings the solver with it, so play does not wait for it. Printing needs it at hand.
  let printing: typeof Printing | undefined;
  import('../board/copies.js').then((loaded) => (printing = loaded), report);
  return {
    text: (solution) => worker.call((calls) => calls.formatMaze(maze, { solution })),
    svg: (solution) => worker.call((calls) => calls.formatSvg(maze, { solution, title })),
    async png(solution) {
      const { markedPicture } = await import('../board/copies.js');
      const canvas = markedPicture(maze, picture.value, solution);
      const marked = canvas && (await new Promise<Blob | null>((done) => canvas.toBlob(done)));
      return worker.call(async (calls) =>
        calls.withCode(marked ?? (await calls.formatPng(maze, solution)), maze),
      );
    },
    printed: (solution) => printing?.printedCopy(maze, picture.value, solution),
  };
}
