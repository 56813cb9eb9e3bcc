import type { Point } from '@grid-games/grid-core';
import { byteAt, COVERED, FLAG, QUESTION } from '../cells.js';
import { checkGame, checkMove, type Game, type Move } from '../game.js';
import { BUTTONS, type MouseButton, type MouseInput } from './input.js';
import { checkMouse, isHeld, type Mouse } from './mouse.js';

/** The inputs that let go of every button and play nothing, for when a page loses the pointer. */
export function inputsToCancel(mouse: Mouse): MouseInput[] {
  checkMouse(mouse);
  return BUTTONS.filter((button) => isHeld(mouse, button)).map((button) => ({
    type: 'release',
    button,
    at: { x: -1, y: -1 },
  }));
}

/**
 * The inputs with which this mouse would make a move, so that touch and keyboard play is counted
 * and recorded like any other. They leave the game as `play(game, move)` does.
 */
export function inputsForMove(mouse: Mouse, game: Game, move: Move): MouseInput[] {
  checkGame(game);
  checkMove(game, move);
  return [...inputsToCancel(mouse), ...clicksFor(mouse, byteAt(game, move.at), move)];
}

function clicksFor({ settings }: Mouse, byte: number, { type, at }: Move): MouseInput[] {
  if (type === 'chord') return click('middle', at);
  if (byte < COVERED) {
    // The move is wasted, and must stay so where a left click would chord.
    return click(type === 'reveal' && !settings.chordOnClick ? 'left' : 'right', at);
  }
  if (type === 'reveal') return click('left', at);
  if (type === 'flag' && !settings.questionMarks) return click('right', at);

  // Right clicks go round covered, flag, question mark, so the mark wanted is one or two away.
  const isNext = type === 'flag' ? byte === COVERED : byte === FLAG || byte === QUESTION;
  const clicks = isNext ? click('right', at) : [...click('right', at), ...click('right', at)];
  if (settings.questionMarks) return clicks;
  return [{ type: 'toggle-marks' }, ...clicks, { type: 'toggle-marks' }];
}

function click(button: MouseButton, cell: Point): MouseInput[] {
  const at = { x: cell.x + 0.5, y: cell.y + 0.5 };
  return [
    { type: 'press', button, at },
    { type: 'release', button, at },
  ];
}
