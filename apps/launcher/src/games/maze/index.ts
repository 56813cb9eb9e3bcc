import './panels/panels.css';
import { MoveError } from '@grid-games/grid-core';
import type { Game } from '@grid-games/maze';
import type { ShapedGame } from '@grid-games/maze/shapes';
import { defineGame, v, type GameContext, type View } from '../../kit/index.js';
import { Board } from './board/board.js';
import { loadPicture } from './board/picture.js';
import type * as Shaped from './index-shaped.js';
import { text } from './messages/index.js';
import { categoryName, categoryOf, describeSetup } from './model/categories.js';
import { rules } from './model/rules.js';
import type { Setup } from './model/setup.js';
import { setupForm } from './model/setup-form.js';
import type { ShapedMove } from './model/shaped-rules.js';
import { anySetupSchema, type AnySetup } from './model/shaped-setup.js';
import { placesAlong, type Move } from './model/walk.js';
import { bookPanel } from './panels/book.js';
import { playPanel } from './panels/figures.js';
import { filesPanel } from './panels/files.js';
import { Saver } from './panels/saver.js';
import { settingsControls } from './panels/settings.js';
import { squareCopies } from './panels/square.js';
import { studyPanel } from './panels/study.js';
import { MazeScenes } from './scenes/scenes.js';
import { buildInWorker, createMazeWorker } from './worker/client.js';

/** Loaded when the first shaped maze is played. */
let loaded: typeof Shaped | undefined;

function shaped(): typeof Shaped {
  if (loaded === undefined) throw new Error('A shaped maze was started before it was prepared.');
  return loaded;
}

const isShaped = (game: Game | ShapedGame): game is ShapedGame => typeof game.at === 'number';

function mountSquare(context: GameContext<Setup, Game, Move>): View {
  const { session, stage, lifetime, openFile } = context;
  const worker = createMazeWorker(lifetime);
  const picture = loadPicture(session.setup, lifetime);
  const scenes = new MazeScenes(context, worker);
  const board = new Board(stage, () => scenes.current, { picture, worker }, lifetime);
  const saver = new Saver(session, squareCopies(session.state.maze, picture, worker), lifetime);
  const describe = (): unknown => scenes.isPlaying && scenes.play.describe();
  board.viewport.board.addEventListener('focus', describe, { signal: lifetime });
  return {
    scenes,
    viewport: board.viewport,
    playPanel: playPanel(session, scenes),
    panels: [studyPanel(scenes), filesPanel(session, scenes, saver, openFile), bookPanel(lifetime)],
    key: (event) => board.camera.key(event),
    open: (source) => scenes.open(source),
  };
}

export const game = defineGame<AnySetup, Game | ShapedGame, Move | ShapedMove>({
  rules: {
    setupSchema: anySetupSchema,
    moveSchema: v.union([rules.moveSchema, v.pipe(v.array(v.number()), v.readonly())]),
    start: (setup) => ('shape' in setup ? shaped().rules.start(setup) : rules.start(setup)),
    play(game, move) {
      if (isShaped(game) && typeof move !== 'string') return shaped().rules.play(game, move);
      if (!isShaped(game) && typeof move === 'string') return rules.play(game, move);
      throw new MoveError('wrong-type', 'The move is for another kind of maze.');
    },
    phase: ({ status }) => (status === 'won' ? 'over' : status),
    result: (_, setup) => ({ category: categoryOf(setup), won: true }),
  },
  setupForm,
  errors: text.errors,
  help: text.help,
  themes: text.themes,
  opensPictures: true,
  settings: settingsControls,
  categoryOf,
  categoryName,
  describe: describeSetup,
  async prepare(setup, lifetime) {
    if ('shape' in setup) loaded ??= await import('./index-shaped.js');
    else await buildInWorker(setup, lifetime);
  },
  // The shell hands each lesson, and each view, only the states and moves of its own set-up.
  marksOf: (before, move) =>
    typeof move === 'string' ? placesAlong((before as Game).maze, (before as Game).at, move) : move,
  course: async () => (await import('./scenes/course.js')).course as never,
  mount: (context) =>
    ('shape' in context.session.setup ? shaped().mount : mountSquare)(context as never),
});
