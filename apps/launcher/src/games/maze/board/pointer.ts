/** Hands the mouse and fingers to the scene on the board, and pans with what it has no use for. */
import type { Point } from '@grid-games/grid-core';
import { listenForGestures, placeOf } from '../../../host/board/gestures.js';
import type { Scene } from '../scene.js';
import type { Board } from './board.js';

/** How far the mouse may wander, in pixels, and still be clicking. */
const SLOP = 5;
/** A finger within this many pixels of the player is on it. */
const FINGERTIP = 28;

/** Both change while the stage stays. */
interface Showing {
  readonly board: Board;
  readonly current: Scene;
}

const minus = (from: Point, by: Point): Point => ({ x: from.x - by.x, y: from.y - by.y });

export function listenToMouse(stage: HTMLElement, showing: Showing, signal: AbortSignal): void {
  let press: { last: Point; readonly leads: boolean; moved: boolean } | undefined;

  function down(event: PointerEvent): void {
    if (event.pointerType !== 'mouse' || event.button !== 0) return;
    if ((event.target as Element).closest('button')) return;
    const { board, current } = showing;
    const at = board.placeAt(placeOf(event));
    const leads = current.touch?.grabs?.(at, undefined) ?? false;
    press = { last: placeOf(event), leads, moved: false };
    stage.setPointerCapture(event.pointerId);
    if (leads) current.touch?.tap(at, false);
  }

  function move(event: PointerEvent): void {
    if (!press || event.pointerType !== 'mouse') return;
    const { board, current } = showing;
    const by = minus(placeOf(event), press.last);
    press.moved ||= Math.hypot(by.x, by.y) > SLOP;
    if (!press.moved) return;
    press.last = placeOf(event);
    if (press.leads) current.touch?.lead?.(board.placeAt(press.last));
    else board.viewport.pan(by);
  }

  function up(event: PointerEvent): void {
    if (!press || event.pointerType !== 'mouse') return;
    const { board, current } = showing;
    const { last, leads, moved } = press;
    press = undefined;
    if (leads) current.touch?.release?.();
    else if (!moved && event.type === 'pointerup') current.touch?.tap(board.placeAt(last), false);
  }

  stage.addEventListener('pointerdown', down, { signal });
  stage.addEventListener('pointermove', move, { signal });
  stage.addEventListener('pointerup', up, { signal });
  stage.addEventListener('pointercancel', up, { signal });
  // A click beside the board would otherwise take the focus from it.
  stage.addEventListener(
    'click',
    () => document.activeElement === document.body && showing.board.focus(),
    { signal },
  );
}

export function listenToFingers(stage: HTMLElement, showing: Showing, signal: AbortSignal): void {
  let leads: boolean | undefined;

  function drag(at: Point, by: Point): void {
    const { board, current } = showing;
    const { touch } = current;
    leads ??= touch?.grabs?.(board.placeAt(minus(at, by)), FINGERTIP / board.viewport.scale);
    if (leads) touch?.lead?.(board.placeAt(at));
    else if (touch?.swipe) touch.swipe(by);
    else board.viewport.pan(by);
  }

  listenForGestures(
    stage,
    {
      tap: (at) => showing.current.touch?.tap(showing.board.placeAt(at), true),
      drag,
      pinch: (at, by, factor) => showing.board.viewport.pinch(at, by, factor),
      end() {
        leads = undefined;
        showing.current.touch?.release?.();
      },
    },
    signal,
  );
}
