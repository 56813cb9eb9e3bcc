import './panels/panels.css';
import {
  defineGame,
  html,
  kitText,
  settingSwitches,
  soundSwitch,
  type Panel,
} from '../../kit/index.js';
import { Board } from './board/board.js';
import { listenToBoard, takeKey } from './board/input.js';
import { text } from './messages/index.js';
import { categoryName } from './model/categories.js';
import { rules } from './model/rules.js';
import { settings } from './model/settings.js';
import { describeSetup, setupForm } from './model/setup-form.js';
import { coachPanel } from './panels/coach.js';
import { reviewPanel } from './panels/review.js';
import { MinesweeperScenes } from './scenes/scenes.js';

export const game = defineGame({
  rules,
  setupForm,
  errors: text.errors,
  help: text.help,
  categoryName,
  describe: describeSetup,
  mount(context) {
    const { session, stage, lifetime } = context;
    const scenes = new MinesweeperScenes(context);
    const board = new Board(stage, () => scenes.current.view(), lifetime);
    stage.classList.add('mines-stage');
    listenToBoard(board, () => scenes.current, lifetime);
    const settingsPanel: Panel = {
      id: 'settings',
      title: kitText.settings,
      render: () =>
        html`<div class="stack">${settingSwitches(settings, text.switches)} ${soundSwitch()}</div>`,
    };
    return {
      scenes,
      panels: () => [coachPanel(session, scenes), reviewPanel(scenes), settingsPanel],
      key: (event) => takeKey(event, board, scenes.current),
      open: (source) => scenes.open(source),
    };
  },
});
