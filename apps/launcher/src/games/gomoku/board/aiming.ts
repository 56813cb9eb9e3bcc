import { contains, samePoint, step, type Point, type Size } from '@grid-games/grid-core';
import { directionOfKey } from '../../../kit/keys.js';
import { listenForGestures, placeOf } from '../../../host/board/gestures.js';
import type { Viewport } from '../../../host/board/viewport.js';
import { settings } from '../settings.js';
import { RIM } from './wood.js';

/** The intersection that the player is pointing at. */
export interface Aim {
  readonly at: Point;
  readonly by: 'mouse' | 'touch' | 'keys';
}

interface AimingOptions {
  readonly stage: HTMLElement;
  readonly viewport: Viewport;
  readonly size: number;
  readonly signal: AbortSignal;
  aimed(): void;
  place(at: Point): void;
}

/** Turns the mouse, touch and keys into an aim, and an aim into a stone. */
export class Aiming {
  readonly #options: AimingOptions;
  readonly #bounds: Size;
  #aim: Aim | undefined;
  #pressedAt: Point | undefined;

  constructor(options: AimingOptions) {
    const { stage, viewport, size, signal } = options;
    this.#options = options;
    this.#bounds = { width: size, height: size };
    for (const type of ['pointermove', 'pointerdown', 'pointerup', 'pointerleave'] as const) {
      stage.addEventListener(type, (event) => this.#mouse(event), { signal });
    }
    listenForGestures(
      stage,
      {
        tap: (place) => this.#tap(this.#pointUnder(place)),
        drag: (place, by) => {
          if (viewport.overflows) viewport.pan(by);
          else if (settings.values.aimFirst) this.#aimAt(this.#pointUnder(place), 'touch');
        },
        pinch: (at, by, factor) => viewport.pinch(at, by, factor),
      },
      signal,
    );
  }

  get aim(): Aim | undefined {
    return this.#aim;
  }

  /** A touch aim was taken for one position, and must not confirm a stone in the next. */
  forgetTouch(): void {
    if (this.#aim?.by === 'touch') this.#aim = undefined;
  }

  /** Puts the keyboard's cursor on a point. */
  moveCursor(to: Point): void {
    this.#aimAt(to, 'keys');
    this.#options.viewport.show(to, 2);
  }

  key(event: KeyboardEvent): boolean {
    const direction = directionOfKey(event);
    if (direction === undefined && event.key !== 'Enter' && event.key !== ' ') return false;
    const middle = Math.floor(this.#options.size / 2);
    const from = this.#aim?.at;
    if (from === undefined) {
      this.#aimAt({ x: middle, y: middle }, 'keys');
    } else if (direction === undefined) {
      if (!event.repeat) this.#options.place(from);
    } else if (contains(this.#bounds, step(from, direction))) {
      this.moveCursor(step(from, direction));
    }
    return true;
  }

  #pointUnder(place: Point): Point | undefined {
    const { x, y } = this.#options.viewport.toBoard(place);
    const at = { x: Math.floor(x - RIM + 0.5), y: Math.floor(y - RIM + 0.5) };
    return contains(this.#bounds, at) ? at : undefined;
  }

  #isAimedAt(at: Point, by: Aim['by']): boolean {
    return this.#aim?.by === by && samePoint(this.#aim.at, at);
  }

  #aimAt(at: Point | undefined, by: Aim['by']): void {
    if (at === undefined ? this.#aim === undefined : this.#isAimedAt(at, by)) return;
    this.#aim = at && { at, by };
    this.#options.aimed();
  }

  #mouse(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    const isAway = event.type === 'pointerleave' || (event.target as Element).closest('button');
    const at = isAway ? undefined : this.#pointUnder(placeOf(event));
    this.#aimAt(at, 'mouse');
    if (event.button !== 0 || event.type === 'pointermove') return;
    // Sliding to another point before the release takes the click back.
    const isClick =
      event.type === 'pointerup' && at && this.#pressedAt && samePoint(at, this.#pressedAt);
    this.#pressedAt = event.type === 'pointerdown' ? at : undefined;
    if (isClick) this.#options.place(at);
  }

  #tap(at: Point | undefined): void {
    const places = at !== undefined && (!settings.values.aimFirst || this.#isAimedAt(at, 'touch'));
    this.#aimAt(at, 'touch');
    if (places) this.#options.place(at);
  }
}
