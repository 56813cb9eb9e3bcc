import type { Direction } from '@grid-games/grid-core';
import type { Steps } from '../core/timeline.js';

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  arrowup: 'up',
  arrowright: 'right',
  arrowdown: 'down',
  arrowleft: 'left',
  w: 'up',
  d: 'right',
  s: 'down',
  a: 'left',
};

const STEPS: Readonly<Record<string, number>> = {
  home: -Infinity,
  pageup: -1,
  ',': -1,
  pagedown: 1,
  '.': 1,
  end: Infinity,
};

/** The way that an arrow or WASD key points. */
export function directionOfKey(event: KeyboardEvent): Direction | undefined {
  return DIRECTIONS[keyOf(event)];
}

/**
 * A key's name, in lower case. Every letter goes by what it types, so that no two commands share a
 * key. One that types another script, or feeds an input method, goes by its place on a QWERTY board.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isLatin = key !== 'Process' && /^[ -~]+$/.test(key);
  return (isLatin ? key : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key)).toLowerCase();
}

/** Runs a key's command once, however long the key is held. Returns whether it has one. */
export function runKey(
  event: KeyboardEvent,
  commands: Readonly<Record<string, () => unknown>>,
): boolean {
  const command = commands[keyOf(event)];
  if (!event.repeat) command?.();
  return command !== undefined;
}

/** Takes the keys that go through a game or a replay. Returns whether this was one. */
export function stepByKey(event: KeyboardEvent, steps: Steps): boolean {
  const by = STEPS[keyOf(event)];
  if (by !== undefined) steps.goToStep(steps.step + by);
  return by !== undefined;
}
