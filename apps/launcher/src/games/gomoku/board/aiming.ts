import { contains, samePoint, step, type Point, type Size } from '@grid-games/grid-core';
import {
  directionOfKey,
  listenToPointer,
  signal,
  type Drag,
  type Viewport,
} from '../../../kit/index.js';
import { settings } from '../model/settings.js';
import { RIM } from './wood.js';

/** The intersection that the player is pointing at. */
export interface Aim {
  readonly at: Point;
  readonly by: 'mouse' | 'touch' | 'keys';
}

/** Turns the mouse, touch and keys into an aim, and an aim into a stone. */
export class Aiming {
  readonly #viewport: Viewport;
  readonly #size: () => number;
  readonly #place: (at: Point) => void;
  readonly #aim = signal<Aim>();

  constructor(
    viewport: Viewport,
    size: () => number,
    place: (at: Point) => void,
    lifetime: AbortSignal,
  ) {
    this.#viewport = viewport;
    this.#size = size;
    this.#place = place;
    listenToPointer(
      viewport,
      {
        hover: (point) => this.#aimAt(this.#nearest(point), 'mouse'),
        tap: ({ at }) => this.#tap(this.#nearest(at)),
        grab: ({ at, byTouch }) => (byTouch ? this.#slide() : this.#click(this.#nearest(at))),
      },
      lifetime,
    );
    // The aim is the board's only sign that it has the focus.
    const arrive = ({ key }: KeyboardEvent): unknown =>
      key === 'Tab' && !this.aim && this.#aimAtMiddle();
    viewport.stage.addEventListener('keyup', arrive, { signal: lifetime });
  }

  get aim(): Aim | undefined {
    const aim = this.#aim.value;
    // The board may have shrunk from under it.
    return aim && contains(this.#bounds, aim.at) ? aim : undefined;
  }

  get #bounds(): Size {
    return { width: this.#size(), height: this.#size() };
  }

  /** A touch aim was taken for one position, and must not confirm a stone in the next. */
  forgetTouch(): void {
    if (this.aim?.by === 'touch') this.#aim.value = undefined;
  }

  /** Puts the keyboard's cursor on a point. */
  moveCursor(to: Point): void {
    this.#aimAt(to, 'keys');
    this.#viewport.show({ x: to.x + RIM, y: to.y + RIM }, 2.5);
  }

  key(event: KeyboardEvent): boolean {
    const direction = directionOfKey(event);
    if (direction === undefined && event.key !== 'Enter' && event.key !== ' ') return false;
    const from = this.aim?.at;
    if (from === undefined) {
      this.#aimAtMiddle();
    } else if (direction === undefined) {
      if (!event.repeat) this.#place(from);
    } else if (contains(this.#bounds, step(from, direction))) {
      this.moveCursor(step(from, direction));
    }
    return true;
  }

  #aimAtMiddle(): void {
    const middle = Math.floor(this.#bounds.width / 2);
    this.#aimAt({ x: middle, y: middle }, 'keys');
  }

  #nearest(point: Point | undefined): Point | undefined {
    const at = point && { x: Math.floor(point.x - RIM + 0.5), y: Math.floor(point.y - RIM + 0.5) };
    return at && contains(this.#bounds, at) ? at : undefined;
  }

  #isAimedAt(at: Point, by: Aim['by']): boolean {
    return this.aim?.by === by && samePoint(this.aim.at, at);
  }

  #aimAt(at: Point | undefined, by: Aim['by']): void {
    if (!at || !this.#isAimedAt(at, by)) this.#aim.value = at && { at, by };
  }

  /** Sliding to another point before the release takes the click back. */
  #click(pressed: Point | undefined): Drag {
    this.#aimAt(pressed, 'mouse');
    return { end: () => pressed && this.#isAimedAt(pressed, 'mouse') && this.#place(pressed) };
  }

  /** A finger slides the aim, unless the board needs it to pan. */
  #slide(): Drag | undefined {
    if (this.#viewport.overflows || !settings.values.aimFirst) return undefined;
    return { move: (point) => this.#aimAt(this.#nearest(point), 'touch') };
  }

  #tap(at: Point | undefined): void {
    const places = at !== undefined && (!settings.values.aimFirst || this.#isAimedAt(at, 'touch'));
    this.#aimAt(at, 'touch');
    if (places) this.#place(at);
  }
}
