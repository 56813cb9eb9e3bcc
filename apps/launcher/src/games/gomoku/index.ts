import {
  defineGame,
  html,
  Scenes,
  settingSwitches,
  Timeline,
  type Panel,
} from '../../kit/index.js';
import { Board } from './board/board.js';
import { text } from './messages/index.js';
import { rules } from './model/rules.js';
import { settings } from './model/settings.js';
import { categoryName, describeSetup, setupForm } from './model/setup-form.js';
import { coachPanel } from './panels/coach.js';
import { movesPanel } from './panels/moves.js';
import { recordPanel } from './panels/record.js';
import { Coach } from './scenes/coach.js';
import { PlayScene } from './scenes/play.js';
import { Previews } from './scenes/preview.js';
import { RecordFiles } from './scenes/record-files.js';
import type { GomokuScene } from './scenes/scene.js';

export const game = defineGame({
  rules,
  setupForm,
  errors: text.errors,
  help: text.help,
  categoryName,
  describe: describeSetup,
  winnerText: (winner) => text.won(winner === 'black' ? 'black' : 'white'),
  mount(context) {
    const { session, stage, lifetime, startGame, showPanel } = context;
    const files = new RecordFiles(context);
    const timeline = new Timeline(session);
    const board = new Board(stage, session.setup.size, (at) => scenes.current.place(at), lifetime);
    const coach = new Coach(session, timeline, lifetime);
    const parts = { session, timeline, coach, aiming: board.aiming, startGame, showPanel };
    const play = new PlayScene(parts, lifetime);
    const scenes: Scenes<GomokuScene> = new Scenes<GomokuScene>(session, play, lifetime);
    const previews = new Previews(session, timeline, scenes, play, () => board.focus());
    const open = (source: File | string): Promise<void> => files.open(source);
    const panels: Panel[] = [
      coachPanel(timeline, coach, previews),
      movesPanel(session, timeline),
      recordPanel(session, timeline, files),
      {
        id: 'settings',
        title: text.display,
        render: () => html`<div class="stack">${settingSwitches(settings, text.settings)}</div>`,
      },
    ];
    board.show(() => scenes.current.view(), lifetime);
    return { scenes, panels: () => panels, key: (event) => board.aiming.key(event), open };
  },
});
