export { levels, type Board, type FirstCell, type RandomSetup } from './board.js';
export { cellAt, type Cell, type Face } from './cells.js';
export type { MinesweeperErrorCode } from './errors.js';
export { boardOf, createGame, play, type Game, type Move, type Setup } from './game.js';
