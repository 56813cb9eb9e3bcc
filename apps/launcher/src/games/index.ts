import type { GameCard } from '../kit/contract.js';
import { card as gomoku } from './gomoku/card.js';
import { card as maze } from './maze/card.js';
import { card as minesweeper } from './minesweeper/card.js';

/** The games, in the order that home shows them. */
export const games: readonly GameCard[] = [maze, minesweeper, gomoku];
