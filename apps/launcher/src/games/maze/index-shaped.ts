/** The part of the game that plays shaped mazes. */
import type { ShapedGame } from '@grid-games/maze/shapes';
import { Scenes, type GameContext, type Scene, type View } from '../../kit/index.js';
import { ShapedBoard, type ShapedContent } from './board/shaped-board.js';
import { buildMaze } from './model/build-maze.js';
import type { Setup } from './model/setup.js';
import { type ShapedMove } from './model/shaped-rules.js';
import type { ShapedSetup } from './model/shaped-setup.js';
import { bookPanel } from './panels/book.js';
import { Saver } from './panels/saver.js';
import {
  shapedCopies,
  shapedFilesPanel,
  shapedPlayPanel,
  shapedStudyPanel,
} from './panels/shaped.js';
import { startKnownMaze } from './scenes/scene.js';
import { ShapedPlayScene } from './scenes/shaped-play.js';

/** The player is asked about a doubtful file on a square maze's board. */
const STAND_IN = {
  width: 10,
  height: 10,
  algorithm: 'backtracker',
  seed: 'stand-in',
  typed: true,
} as const;

async function openBeside(
  source: File | string,
  context: GameContext<ShapedSetup, ShapedGame, ShapedMove>,
): Promise<void> {
  const { openFile, lifetime } = context;
  const start = (setup: Setup | ShapedSetup): Promise<boolean> =>
    startKnownMaze(context.startGame, setup);
  const moveOver = (): void =>
    void start(STAND_IN).then((isStarted) => isStarted && openFile(source));
  const { openMaze } = await import('./scenes/opening.js');
  await openMaze(
    source,
    undefined,
    { maze: buildMaze(STAND_IN), start, show: moveOver, ask: moveOver },
    lifetime,
  );
}

export { shapedRules as rules } from './model/shaped-rules.js';

export function mount(context: GameContext<ShapedSetup, ShapedGame, ShapedMove>): View {
  const { session, stage, lifetime, openFile } = context;
  const play = new ShapedPlayScene(session, lifetime);
  const scenes = new Scenes<Scene & ShapedContent>(session, play, lifetime);
  const { camera } = new ShapedBoard(stage, session.state.maze, () => scenes.current, lifetime);
  const describe = (): unknown => scenes.isPlaying && play.describe();
  camera.viewport.board.addEventListener('focus', describe, { signal: lifetime });
  return {
    scenes,
    viewport: camera.viewport,
    playPanel: shapedPlayPanel(session, play),
    panels: [
      shapedStudyPanel(session, scenes),
      shapedFilesPanel(new Saver(session, shapedCopies(session), lifetime), openFile),
      bookPanel(lifetime),
    ],
    open: (source) => openBeside(source, context),
    key: (event) => camera.key(event),
  };
}
