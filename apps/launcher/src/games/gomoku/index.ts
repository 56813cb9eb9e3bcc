import { defineGame, Scenes, settingSwitches, Timeline, type Panel } from '../../kit/index.js';
import { Board } from './board/board.js';
import { text } from './messages/index.js';
import { studyText } from './messages/study.js';
import { letterContent, receive } from './model/letters.js';
import { openingDetail } from './model/openings.js';
import { categoryOf, rules } from './model/rules.js';
import { settings } from './model/settings.js';
import { categoryName, describeSetup, setupForm } from './model/setup-form.js';
import { EditorEntry } from './panels/editor-entry.js';
import { filesPanel } from './panels/files.js';
import { playPanel } from './panels/moves.js';
import { puzzlesPanel } from './panels/puzzles.js';
import { studyPanel } from './panels/study.js';
import { Coach } from './scenes/coach.js';
import { giveFeedback } from './scenes/feedback.js';
import { LinkGame } from './scenes/link-game.js';
import { PlayScene } from './scenes/play.js';
import { Previews } from './scenes/preview.js';
import { RecordFiles } from './scenes/record-files.js';
import type { GomokuScene } from './scenes/scene.js';
import { ThreatGuide } from './scenes/threat-guide.js';

export const game = defineGame({
  rules,
  setupForm,
  errors: text.errors,
  help: { ...text.help, keys: [...text.help.keys, ...studyText.keys] },
  themes: text.themes,
  settings: () => settingSwitches(settings, text.settings),
  categoryOf,
  categoryName,
  describe: describeSetup,
  winnerText: (winner) => text.won(winner === 'black' ? 'black' : 'white'),
  receive,
  course: async () => (await import('./scenes/course.js')).course,
  mount(context) {
    const { session, stage, lifetime, startGame, openFile } = context;
    const files = new RecordFiles(context);
    const timeline = new Timeline(session);
    const board = new Board(stage, session.setup.size, (at) => scenes.current.place(at), lifetime);
    const { viewport, aiming } = board;
    const coach = new Coach(session, timeline, lifetime);
    const guide = new ThreatGuide(session, timeline, lifetime);
    const linkGame = session.setup.friend && new LinkGame(context);
    const play = new PlayScene({ ...context, timeline, coach, guide, aiming, linkGame }, lifetime);
    const scenes: Scenes<GomokuScene> = new Scenes<GomokuScene>(session, play, lifetime);
    const previews = new Previews({ session, timeline, coach, board, scenes });
    const editor = new EditorEntry({ ...context, timeline, board, scenes });
    const overGame = (page: Panel): Panel => ({
      ...page,
      // A task, a line or the editor belongs to Study, and must not keep the board beside a page.
      opened() {
        scenes.backToGame();
        page.opened?.();
      },
    });
    board.show(() => scenes.current.view(), lifetime);
    giveFeedback(session, lifetime);
    return {
      scenes,
      viewport,
      // A set-up that names its opening is described by that already.
      detail: () => (session.setup.renjuOpening ? undefined : openingDetail(timeline.state)),
      playPanel: () => playPanel(session, timeline, guide),
      panels: [
        overGame(puzzlesPanel(session.setup, startGame)),
        studyPanel({ session, timeline, coach, previews, editor }),
        overGame(filesPanel(session, timeline, files, openFile)),
      ],
      letterContent: () => letterContent(session),
      key: (event) => aiming.key(event),
      open: (source) => files.open(source),
    };
  },
});
