import { MoveError } from '@grid-games/grid-core';
import type { Game } from '@grid-games/maze';
import type { ShapedGame } from '@grid-games/maze/shapes';
import { defineGame, v, type GameContext, type View } from '../../kit/index.js';
import { loadPicture } from './board/picture.js';
import { squareBoard } from './board/square-board.js';
import type * as Shaped from './index-shaped.js';
import { text } from './messages/index.js';
import { categoryName, categoryOf, describeSetup } from './model/categories.js';
import { rules } from './model/rules.js';
import type { Setup } from './model/setup.js';
import { setupForm } from './model/setup-form.js';
import type { ShapedMove } from './model/shaped-rules.js';
import { anySetupSchema, type AnySetup } from './model/shaped-setup.js';
import { placesAlong, type Move } from './model/walk.js';
import { settingsControls } from './panels/settings.js';
import { squareTabs } from './panels/square.js';
import { mazeView } from './panels/view.js';
import { FILES_PANEL } from './scenes/scene.js';
import { MazeScenes } from './scenes/scenes.js';
import { SquarePlayScene } from './scenes/square-play.js';
import { buildInWorker, createMazeWorker } from './worker/client.js';

/** Loaded when the first shaped maze is played. */
let loaded: typeof Shaped | undefined;

function shaped(): typeof Shaped {
  if (loaded === undefined) throw new Error('A shaped maze was started before it was prepared.');
  return loaded;
}

const isShaped = (game: Game | ShapedGame): game is ShapedGame => typeof game.at === 'number';

function mountSquare(context: GameContext<Setup, Game, Move>): View {
  const { session, lifetime, showPanel } = context;
  const [worker, picture] = [createMazeWorker(lifetime), loadPicture(session.setup, lifetime)];
  const play = new SquarePlayScene(session, worker, () => showPanel(FILES_PANEL), lifetime);
  const scenes = new MazeScenes(context, play);
  const board = squareBoard(session.state.maze, { picture, worker });
  return mazeView(context, scenes, board, squareTabs(session, scenes, picture, worker));
}

export const game = defineGame<AnySetup, Game | ShapedGame, Move | ShapedMove>({
  rules: {
    ...rules,
    setupSchema: anySetupSchema,
    moveSchema: v.union([rules.moveSchema, v.pipe(v.array(v.number()), v.readonly())]),
    start: (setup) => ('shape' in setup ? shaped().rules.start(setup) : rules.start(setup)),
    play(game, move) {
      if (isShaped(game) && typeof move !== 'string') return shaped().rules.play(game, move);
      if (!isShaped(game) && typeof move === 'string') return rules.play(game, move);
      throw new MoveError('wrong-type', 'The move is for another kind of maze.');
    },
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
  // The casts hold since the shell hands on only the states and moves of one set-up.
  marksOf: (before, move) =>
    typeof move === 'string' ? placesAlong((before as Game).maze, (before as Game).at, move) : move,
  course: async () => (await import('./scenes/course.js')).course as never,
  mount: (context) =>
    ('shape' in context.session.setup ? shaped().mount : mountSquare)(context as never),
});
