import './panels/panels.css';
import { defineGame } from '../../kit/index.js';
import { Board } from './board/board.js';
import { loadPicture } from './board/picture.js';
import { text } from './messages/index.js';
import { categoryName, describeSetup } from './model/categories.js';
import { rules } from './model/rules.js';
import { setupForm } from './model/setup-form.js';
import { filesPanel } from './panels/files.js';
import { Saver } from './panels/saver.js';
import { settingsPanel } from './panels/settings.js';
import { watchPanel } from './panels/watch.js';
import { MazeScenes } from './scenes/scenes.js';
import { buildInWorker, createMazeWorker } from './worker/client.js';

export const game = defineGame({
  rules,
  setupForm,
  errors: text.errors,
  help: text.help,
  categoryName,
  describe: describeSetup,
  prepare: buildInWorker,
  mount(context) {
    const { session, stage, lifetime } = context;
    const worker = createMazeWorker(lifetime);
    const picture = loadPicture(session.setup, lifetime);
    const scenes = new MazeScenes(context, worker);
    const board = new Board(stage, () => scenes.current, { picture, worker }, lifetime);
    const saver = new Saver(session, worker, picture, lifetime);
    const panels = [watchPanel(session, scenes), filesPanel(session, scenes, saver), settingsPanel];
    const describe = (): unknown => scenes.isPlaying && scenes.play.describe();
    stage.classList.add('maze-stage');
    board.viewport.board.addEventListener('focus', describe, { signal: lifetime });
    return {
      scenes,
      panels: () => panels,
      key: (event) => board.key(event),
      open: (source) => scenes.open(source),
    };
  },
});
