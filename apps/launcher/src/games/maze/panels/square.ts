/** What the tabs have for a square maze. */
import { pointAt, type Point } from '@grid-games/grid-core';
import type { Maze } from '@grid-games/maze';
import {
  button,
  choice,
  clamp,
  html,
  icon,
  icons,
  menu,
  nothing,
  optionsOf,
  randomSeed,
  toggle,
  type TemplateResult,
} from '../../../kit/index.js';
import type * as Printing from '../board/copies.js';
import type { Picture } from '../board/picture.js';
import { cardText } from '../messages/card.js';
import { report, text } from '../messages/index.js';
import { MIN_SIDE } from '../model/limits.js';
import type { MazeSession } from '../model/rules.js';
import { settings } from '../model/settings.js';
import type { OpenedSetup } from '../model/setup.js';
import { placingScene, type End } from '../scenes/placing.js';
import type { MazeScenes } from '../scenes/scenes.js';
import { carving, searching } from '../scenes/shows.js';
import { spotOf } from '../scenes/speech.js';
import type { SquarePlayScene } from '../scenes/square-play.js';
import type { Search } from '../worker/analysis.js';
import type { MazeWorker } from '../worker/client.js';
import { mazeFigures } from './figures.js';
import type { Copies } from './saver.js';
import type { Study } from './study.js';
import type { Tabs } from './view.js';

type SquareScenes = MazeScenes<Point, SquarePlayScene>;

/** A generator is watched on a maze of the game's size, up to this many cells a side. */
const MOST_CARVED = 30;

const startIcon = icon('M19 12a7 7 0 1 0-14 0 7 7 0 0 0 14 0m-6 0a1 1 0 1 0-2 0 1 1 0 0 0 2 0');
const generators = { name: 'watched', label: text.generator, options: optionsOf(text.generators) };
const modes = { name: 'opened-mode', label: text.mode, options: optionsOf(cardText.modes) };

function heatMap(scenes: SquareScenes): TemplateResult {
  const heat = scenes.play.heat.value.result;
  const show = (shown: boolean): void => {
    scenes.backToGame();
    scenes.play.showHeat(shown);
  };
  return html`<div class="field">
    ${toggle(text.heatMap, scenes.play.showsHeat, show)}
    ${
      heat &&
      html`<p class="hint maze-scale">
        <span>${text.atExit}</span><span>${text.stepsAway(heat.farthest)}</span>
      </p>`
    }
    <p class="hint">${text.watchHint}</p>
  </div>`;
}

function study(session: MazeSession, scenes: SquareScenes, worker: MazeWorker): Study {
  const { maze } = scenes.play.geometry;
  const [width, height] = [
    clamp(maze.width, MIN_SIDE, MOST_CARVED),
    clamp(maze.height, MIN_SIDE, MOST_CARVED),
  ];

  function search(...searches: Search[]): void {
    session.markAssisted();
    worker
      .call((calls) => Promise.all(searches.map((each) => calls.traceSearch(maze, each))))
      .then((traces) => scenes.watch(searching(maze, traces)), report);
  }

  return {
    generators: menu(generators, settings.values.watched, (watched) =>
      settings.change({ watched }),
    ),
    carve: () =>
      scenes.watch(
        carving({ width, height, algorithm: settings.values.watched, seed: randomSeed() }),
      ),
    searches: [
      ...optionsOf(text.searches).map(({ value, label }) => ({ label, run: () => search(value) })),
      { label: text.race, run: () => search('bfs', 'astar') },
    ],
    foot: heatMap(scenes),
  };
}

/** Each of these starts an opened maze afresh, with other ends or in another mode. */
function openedMazeTools(session: MazeSession, scenes: SquareScenes): TemplateResult | undefined {
  const { setup } = session;
  if (!('code' in setup)) return undefined;
  const reopen = (changes: Partial<OpenedSetup>): void =>
    void scenes.start({ ...setup, ...changes });

  function move(end: End): void {
    scenes.show(() => placingScene(session.state, end, scenes.play, (at) => reopen({ [end]: at })));
    scenes.showPanel(undefined);
  }

  return html`<div class="field">
      <h2>${text.thisMaze}</h2>
      <div class="row halves">
        ${button({ icon: startIcon, label: text.moveStart, run: () => move('start') })}
        ${button({ icon: icons.flag, label: text.moveExit, run: () => move('goal') })}
      </div>
    </div>
    ${session.state.maze.kind === 'pixels' ? nothing : choice(modes, setup.mode ?? 'classic', (mode) => reopen({ mode, keyless: mode === 'classic' }))}`;
}

function copiesOf(maze: Maze, picture: Picture, worker: MazeWorker): Copies {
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

export function squareTabs(
  session: MazeSession,
  scenes: SquareScenes,
  picture: Picture,
  worker: MazeWorker,
): Tabs {
  const [{ setup }, { geometry, statistics }] = [session, scenes.play];
  const { maze } = geometry;
  const size = text.dimensions(maze.width, maze.height);
  const origin =
    'code' in setup ? size : text.madeFrom(size, text.generators[setup.algorithm], setup.seed);
  return {
    // The figures count places, which in a maze of pixels are far finer than its corridors.
    figures: () =>
      maze.kind === 'pixels' ? undefined : mazeFigures(statistics.value.result, origin),
    spotOf: (place) => spotOf(geometry, pointAt(maze, place)),
    study: () => study(session, scenes, worker),
    copies: copiesOf(maze, picture, worker),
    fileTools: () => openedMazeTools(session, scenes),
  };
}
