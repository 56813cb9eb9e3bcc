import type { Direction } from '@grid-games/grid-core';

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

/** The way that an arrow or WASD key points. */
export function directionOfKey(event: KeyboardEvent): Direction | undefined {
  return DIRECTIONS[event.key] ?? DIRECTIONS[event.code];
}
