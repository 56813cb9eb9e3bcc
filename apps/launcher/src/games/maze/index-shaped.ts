/** The part of the game that plays shaped mazes. */
import type { ShapedGame } from '@grid-games/maze/shapes';
import type { GameContext, View } from '../../kit/index.js';
import { shapedBoard } from './board/shaped-board.js';
import type { ShapedMove } from './model/shaped-rules.js';
import type { ShapedSetup } from './model/shaped-setup.js';
import { shapedTabs } from './panels/shaped.js';
import { mazeView } from './panels/view.js';
import { MazeScenes } from './scenes/scenes.js';
import { ShapedPlayScene } from './scenes/shaped-play.js';

export { shapedRules as rules } from './model/shaped-rules.js';

export function mount(context: GameContext<ShapedSetup, ShapedGame, ShapedMove>): View {
  const { session, lifetime } = context;
  const scenes = new MazeScenes(context, new ShapedPlayScene(session, lifetime));
  return mazeView(context, scenes, shapedBoard(session.state.maze), shapedTabs(session, scenes));
}
