/** Hands the mouse, touch and keys on to the scene that has the board. */
import type { Direction, Point } from '@grid-games/grid-core';
import type { MouseButton } from '@grid-games/minesweeper';
import { directionOfKey } from '../../../kit/keys.js';
import { listenForGestures, placeOf } from '../../../host/board/gestures.js';
import type { MinesSession, MinesTable } from '../rules.js';
import type { Intent, Scene } from '../scene.js';
import type { Board } from './board.js';

/** In the order of `MouseEvent.button`. */
const BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right'];
/** Each button's bit in `MouseEvent.buttons`. */
const BITS: Readonly<Record<MouseButton, number>> = { left: 1, right: 2, middle: 4 };
const OFF_BOARD: Point = { x: -1, y: -1 };

const INTENTS: Readonly<Record<string, Intent>> = {
  ' ': 'open',
  enter: 'open',
  f: 'mark',
  c: 'chord',
};
const LEAPS: Readonly<Record<string, Direction>> = {
  Home: 'left',
  End: 'right',
  PageUp: 'up',
  PageDown: 'down',
};

/** Takes mouse events, since pointer events do not report a second button going down. */
export function listenToMouse(
  { stage, signal }: MinesTable,
  board: Board,
  scene: () => Scene,
): void {
  // A board that pans goes on behind the controls, where a release must cancel.
  const pointerOf = (event: MouseEvent): Point =>
    event.target instanceof Element &&
    stage.contains(event.target) &&
    !event.target.closest('button')
      ? board.toBoard(placeOf(event))
      : OFF_BOARD;

  const held = new Set<MouseButton>();

  function press(event: MouseEvent): void {
    const button = BUTTONS[event.button];
    if (button === undefined || (event.target as Element).closest('button')) return;
    // The middle button would start to scroll.
    event.preventDefault();
    board.focus();
    board.showCursor(false);
    // A release that went to the browser's own menu must not turn the next click into a chord.
    for (const other of held) if ((event.buttons & BITS[other]) === 0) release(other, OFF_BOARD);
    held.add(button);
    const at = pointerOf(event);
    if (button === 'left' && event.ctrlKey) {
      // This is the right click of a one-button mouse.
      scene().mouse?.({ type: 'press', button: 'right', at });
      scene().mouse?.({ type: 'release', button: 'right', at });
    } else scene().mouse?.({ type: 'press', button, at, shift: event.shiftKey });
  }

  function release(button: MouseButton | undefined, at: Point): void {
    if (button && held.delete(button)) scene().mouse?.({ type: 'release', button, at });
  }

  function letGo(): void {
    for (const button of held) release(button, OFF_BOARD);
  }

  stage.addEventListener('mousedown', press, { signal });
  addEventListener('mouseup', (event) => release(BUTTONS[event.button], pointerOf(event)), {
    signal,
  });
  addEventListener(
    'mousemove',
    (event) => scene().mouse?.({ type: 'move', at: pointerOf(event) }),
    { signal },
  );
  addEventListener('blur', letGo, { signal });
}

export function listenToTouch(
  { stage, signal }: MinesTable,
  board: Board,
  scene: () => Scene,
): void {
  const act = (intent: Intent, at: Point | undefined): void => at && scene().act?.(intent, at);

  function touch(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    // Otherwise the browser repeats a tap as mouse events.
    event.preventDefault();
    board.showCursor(false);
  }

  /** A screen reader clicks a cell with no press and no release. */
  function activate({ detail: clicks, target }: MouseEvent): void {
    if (clicks === 0) act('tap', board.cellOf(target));
  }

  stage.addEventListener('pointerdown', touch, { signal });
  board.element.addEventListener('click', activate, { signal });
  listenForGestures(
    stage,
    {
      tap: (place) => act('tap', board.cellUnder(place)),
      longPress: (place) => act('hold', board.cellUnder(place)),
      drag: (_, by) => board.viewport.pan(by),
      pinch: (at, by, factor) => board.viewport.pinch(at, by, factor),
    },
    signal,
  );
}

/** Returns whether the key did something. */
export function takeKey(
  event: KeyboardEvent,
  board: Board,
  scene: Scene,
  session: MinesSession,
): boolean {
  const key = event.key.toLowerCase();
  const [direction, leap, intent] = [directionOfKey(event), LEAPS[event.key], INTENTS[key]];
  if (direction) board.moveCursor(direction, 1);
  else if (leap) board.moveCursor(leap, Infinity);
  else if (event.repeat && /^[a-z ]/.test(key)) return intent !== undefined;
  else if (scene.key(key, board.cursor)) return true;
  else if (intent === undefined) return false;
  // A stray key must not open a cell under a cursor that cannot be seen. It shows the cursor first.
  else if (board.cursorShows || session.paused || session.state.game.status === 'ready')
    scene.act?.(intent, board.cursor);
  // A screen reader follows the cursor only while the board has the focus.
  board.focus();
  board.showCursor(true);
  return true;
}
