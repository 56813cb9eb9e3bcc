import { checkObject, contains, indexOf, neighbours, type Point } from '@grid-games/grid-core';
import { byteAt, canOpen, COVERED, FLAG, QUESTION } from '../cells.js';
import { cellsOpenedBy, checkGame, isOver, type Game, type Move } from '../game.js';
import {
  checkInput,
  fullSettings,
  type MouseButton,
  type MouseInput,
  type MouseSettings,
} from './input.js';

/** The clicks made on the board so far. A chord is one click, whichever buttons made it. */
export interface Clicks {
  readonly left: number;
  readonly right: number;
  readonly chord: number;
  /** How many of those changed nothing. */
  readonly wasted: number;
}

/** The mouse between two inputs, as an immutable value. */
export interface Mouse {
  readonly settings: Required<MouseSettings>;
  /** Where the last input left the pointer, in cells. */
  readonly pointer: Point | undefined;
  /** What is held down. A spent button has flagged or chorded, so its release does nothing. */
  readonly held:
    | 'nothing'
    | 'left'
    | 'shift-left'
    | 'right'
    | 'both'
    | 'middle'
    | 'spent-left'
    | 'spent-right';
  readonly clicks: Clicks;
}

/** What an input led to. */
export interface MouseStep {
  readonly mouse: Mouse;
  /** The move for the caller to `play`. It always changes the game: a wasted click gives none. */
  readonly move?: Move;
}

type Held = Mouse['held'];
type Click = 'left' | 'right' | 'chord';

/** For each button, what its release leaves held and the click it makes. Others are ignored. */
const RELEASES: Record<MouseButton, Partial<Record<Held, readonly [Held, Click?]>>> = {
  left: {
    left: ['nothing', 'left'],
    'shift-left': ['nothing', 'chord'],
    both: ['spent-right', 'chord'],
    'spent-left': ['nothing'],
  },
  right: {
    right: ['nothing', 'right'],
    both: ['spent-left', 'chord'],
    'spent-right': ['nothing'],
  },
  middle: { middle: ['nothing', 'chord'] },
};

/** A mouse with no button down and no click counted. */
export function createMouse(settings?: MouseSettings): Mouse {
  return {
    settings: fullSettings(settings),
    pointer: undefined,
    held: 'nothing',
    clicks: { left: 0, right: 0, chord: 0, wasted: 0 },
  };
}

/** Takes one input. Nothing is played or counted off the board, or once the game is over. */
export function stepMouse(mouse: Mouse, game: Game, input: MouseInput): MouseStep {
  checkMouse(mouse);
  checkGame(game);
  checkInput(input);
  if (input.type === 'toggle-marks') {
    const settings = { ...mouse.settings, questionMarks: !mouse.settings.questionMarks };
    return { mouse: { ...mouse, settings } };
  }
  const moved = { ...mouse, pointer: { x: input.at.x, y: input.at.y } };
  switch (input.type) {
    case 'move':
      return { mouse: moved };
    case 'press':
      return press(moved, game, input.button, input.shift ?? false);
    case 'release':
      return release(moved, game, input.button);
  }
}

/** The covered cells that should look pressed, in reading order. */
export function pressedCells(mouse: Mouse, game: Game): Point[] {
  checkMouse(mouse);
  checkGame(game);
  const at = cellUnder(mouse, game);
  if (at === undefined) return [];
  const click = clickOnRelease(mouse, game, at, mouse.held === 'middle' ? 'middle' : 'left');
  if (click === undefined) return [];
  return (click === 'chord' ? [at, ...neighbours(game, at, { diagonal: true })] : [at])
    .filter((point) => canOpen(byteAt(game, point)))
    .sort((first, second) => indexOf(game, first) - indexOf(game, second));
}

/** Whether the mouse waits for this button to come up. */
export function isHeld(mouse: Mouse, button: MouseButton): boolean {
  return mouse.held in RELEASES[button];
}

export function checkMouse(mouse: Mouse): void {
  checkObject('mouse', mouse);
  checkObject('clicks', mouse.clicks);
}

function press(mouse: Mouse, game: Game, button: MouseButton, shift: boolean): MouseStep {
  const hold = (held: Held): Mouse => ({ ...mouse, held });
  if (button === 'middle' || mouse.held === 'middle') return { mouse: hold('middle') };
  if (isHeld(mouse, button === 'left' ? 'right' : 'left')) return { mouse: hold('both') };
  if (button === 'left') return { mouse: hold(shift ? 'shift-left' : 'left') };

  const at = cellUnder(mouse, game);
  // On an open cell this may be the start of a chord, so it is counted only at its release.
  if (at === undefined || byteAt(game, at) < COVERED) return { mouse: hold('right') };
  const byte = byteAt(game, at);
  const asks = mouse.settings.questionMarks && (byte === FLAG || byte === QUESTION);
  return count(hold('spent-right'), 'right', { type: asks ? 'question' : 'flag', at });
}

function release(mouse: Mouse, game: Game, button: MouseButton): MouseStep {
  const next = { ...mouse, held: RELEASES[button][mouse.held]?.[0] ?? mouse.held };
  const at = cellUnder(mouse, game);
  const click = at && clickOnRelease(mouse, game, at, button);
  if (at === undefined || click === undefined) return { mouse: next };
  if (click === 'right') return count(next, click, undefined);
  const move = { type: click === 'left' ? 'reveal' : 'chord', at } as const;
  return count(next, click, cellsOpenedBy(game, move).length > 0 ? move : undefined);
}

function clickOnRelease(
  mouse: Mouse,
  game: Game,
  at: Point,
  button: MouseButton,
): Click | undefined {
  const click = RELEASES[button][mouse.held]?.[1];
  const chords = click === 'left' && mouse.settings.chordOnClick && byteAt(game, at) < COVERED;
  return chords ? 'chord' : click;
}

function count(mouse: Mouse, click: Click, move: Move | undefined): MouseStep {
  const clicks = { ...mouse.clicks, [click]: mouse.clicks[click] + 1 };
  if (move) return { mouse: { ...mouse, clicks }, move };
  return { mouse: { ...mouse, clicks: { ...clicks, wasted: clicks.wasted + 1 } } };
}

function cellUnder({ pointer }: Mouse, game: Game): Point | undefined {
  if (pointer === undefined || isOver(game)) return undefined;
  const at = { x: Math.floor(pointer.x), y: Math.floor(pointer.y) };
  return contains(game, at) ? at : undefined;
}
