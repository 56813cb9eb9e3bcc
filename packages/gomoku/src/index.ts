export type { Position } from './board.js';
export type { GomokuErrorCode } from './errors.js';
export { createGame, stoneAt, type Ending, type Game, type Setup, type Start } from './game.js';
export { formatPoint, parsePoint } from './notation.js';
export { play, type Action, type Move } from './play.js';
export { forbiddenPoints, foulAt, type Foul, type FoulKind } from './renju.js';
export { opponentOf, rules, sizes, type Colour, type Rule } from './rule.js';
export type { Player, Swap2, Swap2Choice } from './swap2.js';
