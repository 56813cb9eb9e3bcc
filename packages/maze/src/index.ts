export { createGame, play, type Game, type Setup } from './game.js';
export { algorithms, generateMaze, type Algorithm, type GenerateOptions } from './generate.js';
export { canWalk, toTiles, type Maze } from './maze.js';
export { solveMaze, type SolveOptions } from './solve.js';
