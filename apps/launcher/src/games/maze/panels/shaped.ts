/** What the tabs have for a shaped maze. */
import {
  difficultyOf,
  drawShapedMaze,
  formatShapedSvg,
  formatShapedText,
  type ShapedMaze,
} from '@grid-games/maze/shapes';
import { html, pngOf } from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import type { ShapedSession } from '../model/shaped-rules.js';
import { tagOf } from '../model/shaped-tag.js';
import type { MazeScenes } from '../scenes/scenes.js';
import { shapedCarving, shapedSearch } from '../scenes/shaped-shows.js';
import type { Show } from '../scenes/shows.js';
import type { Figures } from '../worker/analysis.js';
import { mazeFigures } from './figures.js';
import type { Copies } from './saver.js';
import type { Tabs } from './view.js';

/** The longer side of a saved picture, in pixels. */
const PICTURE_SIDE = 2000;

function figuresOf(maze: ShapedMaze): Figures {
  const ways = maze.cells.map(({ passages }) => passages.length);
  return {
    ...difficultyOf(maze),
    deadEnds: ways.filter((count) => count === 1).length,
    junctions: ways.filter((count) => count > 2).length,
  };
}

function copiesOf({ setup, state: { maze } }: ShapedSession): Copies {
  const tag = tagOf(setup);
  const drawing = (solution: boolean): string =>
    formatShapedSvg(maze, { solution, title: cardText.title });
  return {
    text: (solution) => `${formatShapedText(maze, { solution })}\n${tag}\n`,
    svg: (solution) => `${drawing(solution)}<!-- ${tag} -->\n`,
    async png(solution) {
      const { width, height } = drawShapedMaze(maze).box;
      const scale = PICTURE_SIDE / Math.max(width, height);
      const png = await pngOf(
        drawing(solution),
        Math.round(width * scale),
        Math.round(height * scale),
      );
      // Readers of a PNG stop at its last chunk.
      return new Blob([png, tag]);
    },
    printed: drawing,
  };
}

export function shapedTabs(session: ShapedSession, scenes: MazeScenes<number>): Tabs {
  const [{ setup }, { maze }] = [session, session.state];
  const origin = text.madeFrom(
    cardText.shapes[setup.shape],
    text.generators[setup.algorithm],
    setup.seed,
  );

  function watch(show: Show<number>): void {
    session.markAssisted();
    scenes.watch(show);
  }

  return {
    figures: () => mazeFigures(figuresOf(maze), origin),
    study: () => ({
      carve: () => watch(shapedCarving(setup, maze)),
      searches: [{ label: text.searches.bfs, run: () => watch(shapedSearch(maze)) }],
      foot: html`<p class="hint">${text.shaped.watchHint}</p>`,
    }),
    copies: copiesOf(session),
  };
}
