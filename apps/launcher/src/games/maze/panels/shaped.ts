import {
  difficultyOf,
  drawShapedMaze,
  formatShapedSvg,
  formatShapedText,
  type ShapedMaze,
} from '@grid-games/maze/shapes';
import {
  button,
  computed,
  html,
  kitText,
  pngOf,
  speedChoice,
  type OpenFile,
  type Panel,
  type Scene,
  type Scenes,
  type TemplateResult,
} from '../../../kit/index.js';
import type { ShapedContent, ShapedView } from '../board/shaped-board.js';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import { settings, SPEEDS } from '../model/settings.js';
import type { ShapedSession } from '../model/shaped-rules.js';
import { tagOf } from '../model/shaped-tag.js';
import { timeSpent, type TimedSteps } from '../model/time-spent.js';
import type { Figures } from '../worker/analysis.js';
import { FILES_PANEL } from '../scenes/scene.js';
import type { ShapedPlayScene } from '../scenes/shaped-play.js';
import { shapedCarving, shapedSearch } from '../scenes/shaped-shows.js';
import type { Show } from '../scenes/shows.js';
import { WatchScene } from '../scenes/watch.js';
import { mazeFigures, whereTimeWent } from './figures.js';
import { opening, saving } from './files.js';
import type { Copies, Saver } from './saver.js';
import { showControls } from './study.js';

/** The longer side of a saved picture, in pixels. */
const PICTURE_SIDE = 2000;

function shapedFigures(maze: ShapedMaze): Figures {
  const ways = maze.cells.map(({ passages }) => passages.length);
  return {
    ...difficultyOf(maze),
    deadEnds: ways.filter((count) => count === 1).length,
    junctions: ways.filter((count) => count > 2).length,
  };
}

export function shapedPlayPanel(
  session: ShapedSession,
  play: ShapedPlayScene,
): () => TemplateResult {
  const [{ setup }, { maze }] = [session, session.state];
  const figures = mazeFigures(
    shapedFigures(maze),
    text.madeFrom(cardText.shapes[setup.shape], text.generators[setup.algorithm], setup.seed),
  );
  const spent = computed(() => {
    const moves = (): TimedSteps[] =>
      session.log.played().map(({ move, time }) => ({ places: move, time }));
    return play.review.value && timeSpent(maze.start, moves(), play.review.value.wrongTurns);
  });
  return () => html`${spent.value && whereTimeWent(spent.value)} ${figures}`;
}

export function shapedStudyPanel(
  session: ShapedSession,
  scenes: Scenes<Scene & ShapedContent>,
): Panel {
  const {
    setup,
    state: { maze },
  } = session;
  const offer = (label: string, create: () => Show<ShapedView>): TemplateResult =>
    button({
      label,
      run() {
        session.markAssisted();
        scenes.show((lifetime) => new WatchScene(create(), undefined, lifetime));
      },
    });
  const render = (): TemplateResult =>
    html`<div class="stack">
      ${showControls(scenes.current)}
      <div class="row halves">
        ${offer(text.carve, () => shapedCarving(setup, maze))}
        ${offer(text.searches.bfs, () => shapedSearch(maze))}
      </div>
      ${speedChoice(SPEEDS, settings.values.speed, (speed) => settings.change({ speed }))}
      <p class="hint">${text.shaped.watchHint}</p>
    </div>`;
  return { id: 'study', title: kitText.study, render };
}

export function shapedCopies({ setup, state: { maze } }: ShapedSession): Copies {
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

export function shapedFilesPanel(saver: Saver, open: OpenFile): Panel {
  const render = (): TemplateResult =>
    html`<div class="stack maze-files">${saving(saver)} ${opening(open)}</div>`;
  return { id: FILES_PANEL, title: kitText.files, isPage: true, render };
}
