/** Each game's moves, for the tests that hold for all of them. */
import * as bowling from './bowling/moves.js';
import * as gomoku from './gomoku/moves.js';
import * as maze from './maze/moves.js';
import * as minesweeper from './minesweeper/moves.js';

export const GAMES = { maze, minesweeper, gomoku, bowling };
