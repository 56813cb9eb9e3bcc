import {
  checkBoolean,
  checkChoice,
  checkNumber,
  checkObject,
  type Point,
} from '@grid-games/grid-core';

const INPUT_TYPES = ['press', 'release', 'move', 'toggle-marks'] as const;
export const BUTTONS = ['left', 'right', 'middle'] as const;

/** How far from the board's corner a pointer may be, in cells. */
export const MAX_REACH = 1_000_000;

/** A button of the mouse. */
export type MouseButton = (typeof BUTTONS)[number];

/**
 * One thing that a player does. `at` is the pointer, measured in cells from the board's top left
 * corner: (2.5, 0.5) is the middle of cell (2, 0). It may lie off the board. `shift` matters only
 * for the left button, and `toggle-marks` switches question marks on or off in mid-game.
 */
export type MouseInput =
  | {
      readonly type: 'press';
      readonly button: MouseButton;
      readonly at: Point;
      readonly shift?: boolean;
    }
  | { readonly type: 'release'; readonly button: MouseButton; readonly at: Point }
  | { readonly type: 'move'; readonly at: Point }
  | { readonly type: 'toggle-marks' };

/** What the buttons do. Both settings are off by default. */
export interface MouseSettings {
  /** A right click turns a flag into a question mark, and a second one clears it. */
  readonly questionMarks?: boolean;
  /** A plain left click on an open cell chords. */
  readonly chordOnClick?: boolean;
}

export function checkInput(input: MouseInput): void {
  checkObject('input', input);
  checkChoice('type', input.type, INPUT_TYPES);
  if (input.type === 'toggle-marks') return;
  checkObject('at', input.at);
  checkNumber('x', input.at.x, -MAX_REACH, MAX_REACH);
  checkNumber('y', input.at.y, -MAX_REACH, MAX_REACH);
  if (input.type !== 'move') checkChoice('button', input.button, BUTTONS);
  if (input.type === 'press' && input.shift !== undefined) checkBoolean('shift', input.shift);
}

/** The settings, checked and with their defaults. */
export function fullSettings(settings: MouseSettings = {}): Required<MouseSettings> {
  checkObject('settings', settings);
  const { questionMarks = false, chordOnClick = false } = settings;
  checkBoolean('questionMarks', questionMarks);
  checkBoolean('chordOnClick', chordOnClick);
  return { questionMarks, chordOnClick };
}
