import {
  checkBoolean,
  checkChoice,
  checkObject,
  indexOf,
  MoveError,
  type ErrorDetails,
  type Point,
} from '@grid-games/grid-core';
import {
  boardOf,
  cellOf,
  checkPosition,
  emptyCells,
  pointOf,
  square,
  stoneOf,
  winningLine,
} from './board.js';
import { drawIfFull, finish, stoneAt, type Game } from './game.js';
import { formatPoint } from './notation.js';
import { foulKind, moversFoulAt } from './renju.js';
import { COLOURS, opponentOf, type Colour } from './rule.js';
import { afterPass, afterSetUp, type Edit } from './set-up.js';
import { afterChoice, afterStone, SWAP2_CHOICES, type Swap2Choice } from './swap2.js';

const ACTION_TYPES = ['resign', 'draw', 'choose', 'foul', 'pass', 'set-up'] as const;

/**
 * Anything a player does besides placing an allowed stone: resigning (on either side's turn),
 * agreeing a draw, making a Swap2 choice, or playing Black on a forbidden point, which loses.
 * A game has no clock, so whoever keeps one resigns `onTime` for the side that runs out.
 */
export type Action =
  | { readonly type: 'resign'; readonly colour: Colour; readonly onTime?: boolean }
  | { readonly type: 'draw' }
  | { readonly type: 'choose'; readonly choice: Swap2Choice }
  | { readonly type: 'foul'; readonly at: Point };

/** A point for the next stone, or an action. Both survive JSON. */
export type Move = Point | Action;

/**
 * Makes a move, or throws a `MoveError` if the rules forbid it. A forbidden point is refused with
 * the kind of foul as the code, unless it comes as a `foul` action or Black has no other point
 * left. Then the stone is placed, and White wins. After an edit, the position is the game's new
 * `start`, and `moves` is empty. Only a set-up can follow the end of a game.
 */
export function play(game: Game, move: Move | Edit): Game {
  checkPosition(game);
  checkObject('move', move);
  if (!('type' in move) || move.type !== 'set-up') checkPlaying(game);
  if (!('type' in move)) return placeStone(game, move, { asFoul: false });
  checkChoice('type', move.type, ACTION_TYPES);
  switch (move.type) {
    case 'resign':
      return resign(game, move);
    case 'draw':
      return finish(game, { type: 'agreed-draw' });
    case 'choose':
      return choose(game, move.choice);
    case 'foul':
      return placeStone(game, move.at, { asFoul: true });
    case 'pass':
    case 'set-up':
      return edit(game, move);
  }
}

export function checkPlaying(game: Game): void {
  checkPosition(game);
  if (game.status === 'playing') return;
  const move = game.moves.length + 1;
  throw new MoveError('game-over', `Move ${move} comes after the end of the game.`, { move });
}

export function checkStoneDue({ swap2, moves }: Game): void {
  if (swap2 === undefined || swap2.choices.length === 0) return;
  const message = `The ${swap2.actor} player must choose before the next stone.`;
  throw new MoveError('choice-due', message, { choices: swap2.choices, move: moves.length + 1 });
}

/** The empty points that are not forbidden to the side to move, in reading order. */
export function allowedPoints(game: Game): Point[] {
  const board = boardOf(game);
  const hasFouls = game.rule === 'renju' && game.toMove === 'black';
  return emptyCells(board)
    .filter((cell) => !hasFouls || foulKind(board, cell) === undefined)
    .map(pointOf);
}

function resign(game: Game, { colour, onTime = false }: Extract<Action, { type: 'resign' }>): Game {
  checkChoice('colour', colour, COLOURS);
  checkBoolean('onTime', onTime);
  return finish(game, { type: 'resignation', ...(onTime && { onTime }) }, opponentOf(colour));
}

function edit(game: Game, change: Edit): Game {
  if (game.swap2 !== undefined) {
    const message = 'A Swap2 game has no passes and no set-ups.';
    throw new MoveError('opening-with-stones', message, { field: 'type', value: change.type });
  }
  return change.type === 'pass' ? afterPass(game) : afterSetUp(game, change);
}

function choose(game: Game, choice: Swap2Choice): Game {
  checkChoice('choice', choice, SWAP2_CHOICES);
  if (game.swap2?.choices.includes(choice)) {
    return { ...game, swap2: afterChoice(game.swap2, choice) };
  }
  const details = { value: choice, choices: game.swap2?.choices ?? [] };
  throw new MoveError('choice-not-open', `The choice "${choice}" is not open now.`, details);
}

function placeStone(game: Game, at: Point, { asFoul }: { asFoul: boolean }): Game {
  if (stoneAt(game, at) !== undefined) throw refusal(game, at, 'occupied', 'is already taken');
  checkStoneDue(game);
  const foul = moversFoulAt(game, at);
  if (foul !== undefined) {
    if (!asFoul && allowedPoints(game).length > 0) {
      throw refusal(game, at, foul.kind, `is forbidden to Black: ${foul.kind.replace('-', ' ')}`);
    }
    return finish(withStone(game, at), { type: 'foul', ...foul }, 'white');
  }
  if (asFoul) throw refusal(game, at, 'not-a-foul', 'is not a foul');
  const next = withStone(game, at);
  const line = winningLine(boardOf(next), cellOf(at), game.rule, game.toMove);
  return line ? finish(next, { type: 'five', line }, game.toMove) : drawIfFull(next);
}

function withStone(game: Game, { x, y }: Point): Game {
  const cells = game.cells.slice();
  cells[indexOf(square(game.size), { x, y })] = stoneOf(game.toMove);
  const moves = [...game.moves, { x, y }];
  const swap2 = game.swap2 && afterStone(game.swap2, moves.length);
  return { ...game, cells, moves, swap2, toMove: opponentOf(game.toMove) };
}

function refusal(game: Game, at: Point, code: string, reason: string): MoveError {
  const value = formatPoint(at, game.size);
  const move = game.moves.length + 1;
  const details: ErrorDetails = { value, move, points: [at] };
  return new MoveError(code, `Move ${move}, ${value}, ${reason}.`, details);
}
