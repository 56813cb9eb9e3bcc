import type { Direction } from '@grid-games/grid-core';
import type { Steps } from '../core/timeline.js';

// By position and not by letter, so that WASD keeps its shape on every keyboard layout.
const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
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
  return DIRECTIONS[event.key] ?? DIRECTIONS[event.code];
}

/** A key's name, in lower case. */
export function keyOf(event: KeyboardEvent): string {
  return event.key.toLowerCase();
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
