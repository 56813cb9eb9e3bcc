import type { Point } from '@grid-games/grid-core';

/** How far a finger may wander, in pixels, and still be tapping or pressing. */
const SLOP = 10;
const LONG_PRESS_TIME = 350;

/** Points are in the window's pixels. A touch ends as one kind of gesture only. */
export interface GestureHandlers {
  tap?(at: Point): void;
  /** Without this, a slow tap is a tap. */
  longPress?(at: Point): void;
  /** One finger moved. */
  drag?(at: Point, by: Point): void;
  /** Two fingers moved: their middle, how far that went, and how much they spread. */
  pinch?(at: Point, by: Point, factor: number): void;
  /** The last finger left. */
  end?(): void;
}

const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

/** Where a mouse or a finger is, in the window's pixels. */
export function placeOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

/** Tells taps, long presses, drags and pinches apart. The mouse is left to the game. */
export function listenForGestures(
  element: HTMLElement,
  handlers: GestureHandlers,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Point>();
  let gesture: 'undecided' | 'drag' | 'spent' = 'spent';
  let timer: ReturnType<typeof setTimeout> | undefined;

  function decide(kind: typeof gesture): void {
    gesture = kind;
    clearTimeout(timer);
  }

  function down(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || (event.target as Element).closest('button')) return;
    // A first finger proves that any still on record were lifted unseen.
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, placeOf(event));
    decide(fingers.size === 1 ? 'undecided' : 'spent');
    if (gesture !== 'undecided' || !handlers.longPress) return;
    timer = setTimeout(() => {
      decide('spent');
      handlers.longPress?.(placeOf(event));
    }, LONG_PRESS_TIME);
  }

  function move(event: PointerEvent): void {
    const from = fingers.get(event.pointerId);
    const to = placeOf(event);
    if (from === undefined) return;
    if (gesture === 'undecided') {
      if (distance(from, to) < SLOP) return;
      decide('drag');
    }
    fingers.set(event.pointerId, to);
    const by = { x: to.x - from.x, y: to.y - from.y };
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (gesture === 'drag') handlers.drag?.(to, by);
    if (other === undefined) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    const factor = Math.max(distance(to, other), SLOP) / Math.max(distance(from, other), SLOP);
    handlers.pinch?.(middle, { x: by.x / 2, y: by.y / 2 }, factor);
  }

  function up(event: PointerEvent): void {
    const at = fingers.get(event.pointerId);
    if (at === undefined) return;
    fingers.delete(event.pointerId);
    const tapped = gesture === 'undecided' && event.type === 'pointerup';
    decide('spent');
    if (tapped) handlers.tap?.(at);
    if (fingers.size === 0) handlers.end?.();
  }

  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', up, { signal });
  // Phones open their own menu on a long press.
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  signal.addEventListener('abort', () => clearTimeout(timer), { once: true });
}
