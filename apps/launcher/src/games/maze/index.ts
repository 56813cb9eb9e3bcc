import './panels/panels.css';
import { defineGame } from '../../kit/index.js';
import { Board } from './board/board.js';
import { loadPicture } from './board/picture.js';
import { text } from './messages/index.js';
import { withShapes, type Square } from './model/any-maze.js';
import { categoryName, categoryOf, describeSetup } from './model/categories.js';
import { rules } from './model/rules.js';
import { setupForm } from './model/setup-form.js';
import { placesAlong } from './model/walk.js';
import { bookPanel } from './panels/book.js';
import { playPanel } from './panels/figures.js';
import { filesPanel } from './panels/files.js';
import { Saver } from './panels/saver.js';
import { settingsControls } from './panels/settings.js';
import { studyPanel } from './panels/study.js';
import { MazeScenes } from './scenes/scenes.js';
import { buildInWorker, createMazeWorker } from './worker/client.js';

const square: Square = {
  rules,
  setupForm,
  errors: text.errors,
  help: text.help,
  themes: text.themes,
  opensPictures: true,
  settings: settingsControls,
  categoryOf,
  categoryName,
  describe: describeSetup,
  prepare: buildInWorker,
  marksOf: ({ maze, at }, move) => placesAlong(maze, at, move),
  course: async () => (await import('./scenes/course.js')).course,
  mount(context) {
    const { session, stage, lifetime, openFile } = context;
    const worker = createMazeWorker(lifetime);
    const picture = loadPicture(session.setup, lifetime);
    const scenes = new MazeScenes(context, worker);
    const board = new Board(stage, () => scenes.current, { picture, worker }, lifetime);
    const saver = new Saver(session, worker, picture, lifetime);
    const describe = (): unknown => scenes.isPlaying && scenes.play.describe();
    board.viewport.board.addEventListener('focus', describe, { signal: lifetime });
    return {
      scenes,
      viewport: board.viewport,
      playPanel: playPanel(session, scenes),
      panels: [
        studyPanel(scenes),
        filesPanel(session, scenes, saver, openFile),
        bookPanel(lifetime),
      ],
      key: (event) => board.camera.key(event),
      open: (source) => scenes.open(source),
    };
  },
};

export const game = defineGame(
  withShapes(square, async () => (await import('./index-shaped.js')).shaped),
);
