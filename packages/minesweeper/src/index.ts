export { levels, type Board, type FirstCell, type RandomSetup } from './board.js';
export { cellAt, type Cell, type Face } from './cells.js';
export type { MinesweeperErrorCode } from './errors.js';
export { boardOf, createGame, play, type Game, type Move, type Setup } from './game.js';
export {
  boardFigures,
  gameFigures,
  type BoardFigures,
  type GameFigures,
  type PlayedGame,
} from './figures/figures.js';
export { formatMbf, parseMbf } from './formats/mbf.js';
export { formatRawvf } from './formats/rawvf-format.js';
export { parseRawvf } from './formats/rawvf-parse.js';
export { inputsForMove, inputsToCancel } from './replay/gestures.js';
export type { MouseButton, MouseInput, MouseSettings } from './replay/input.js';
export {
  createMouse,
  pressedCells,
  stepMouse,
  type Clicks,
  type Mouse,
  type MouseStep,
} from './replay/mouse.js';
export { frameAfter, frameAt, playReplay, type Frame, type Playback } from './replay/playback.js';
export {
  replayFromMoves,
  type MoveRecord,
  type Replay,
  type ReplayEvent,
  type TimedMove,
} from './replay/replay.js';
