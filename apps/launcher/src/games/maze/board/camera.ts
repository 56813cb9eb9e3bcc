import type { Point, Size } from '@grid-games/grid-core';
import { draw, keyOf, Viewport, watch, type Box } from '../../../kit/index.js';
import type { Bounds } from './view-model.js';

/** A maze of up to this many units a side is always shown whole. */
const SMALL_MAZE = 32;
/** So is a larger one, if a unit then has this many pixels. */
const LEGIBLE_UNIT = 13;
/** Otherwise the view follows the player, with this many pixels to a unit. */
const FOLLOWED_UNIT = 26;
const LARGEST_UNIT = 96;
/** Figures keep the size that they have at this many pixels to a unit, however far the view. */
const SMALLEST_FIGURE = 18;
/** The camera keeps this share of the stage between the player and each edge. */
const CAMERA_RIM = 0.36;

/** Each of these may read signals. */
interface Sights {
  bounds(): Bounds;
  /** What is kept in view. */
  subject(): Point | undefined;
  /** Whether the scene wants all of the maze shown. */
  whole(): boolean | undefined;
}

/** Shows a maze whole where it is legible so, and otherwise follows the player. */
export class Camera {
  readonly viewport: Viewport;
  readonly #sights: Sights;

  constructor(stage: HTMLElement, element: HTMLElement, sights: Sights, lifetime: AbortSignal) {
    const size = (): Size => sights.bounds();
    const smallestCell = (fitting: Size): number => {
      const isSmall = Math.max(size().width, size().height) <= SMALL_MAZE;
      const isLegible = Math.min(fitting.width, fitting.height) >= LEGIBLE_UNIT;
      return isSmall || isLegible ? 1 : FOLLOWED_UNIT;
    };
    const viewport = new Viewport(
      stage,
      element,
      { size, smallestCell, largestCell: () => LARGEST_UNIT },
      lifetime,
    );
    this.viewport = viewport;
    this.#sights = sights;
    watch(
      () => [sights.whole(), size().width, size().height].join(),
      () => this.showWhole(sights.whole()),
      lifetime,
    );
    watch(
      () => JSON.stringify([sights.subject(), viewport.room]),
      () => this.#follow(),
      lifetime,
    );
    draw(() => {
      element.style.setProperty('--grow', String(Math.max(1, SMALLEST_FIGURE / viewport.scale)));
      element.style.setProperty('--pixel', `${1 / viewport.scale}px`);
    }, lifetime);
  }

  /** What the stage covers of the drawing. */
  get inSight(): Box {
    const [{ left, top, right, bottom }, { x, y }] = [this.viewport.inSight, this.#sights.bounds()];
    return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
  }

  /** The viewport counts from the drawing's top left corner, which need not be its origin. */
  toDrawing(at: Point): Point {
    const { x, y } = this.#sights.bounds();
    return { x: at.x + x, y: at.y + y };
  }

  key(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    if (key === '+' || key === '=') this.viewport.zoomIn();
    else if (key === '-') this.viewport.zoomOut();
    else if (key === 'm') this.showWhole(this.viewport.overflows);
    else return false;
    this.#follow();
    return true;
  }

  showWhole(isWhole: boolean | undefined): void {
    this.viewport.zoomTo(isWhole ? 0 : 1);
    this.#follow();
  }

  #follow(): void {
    const [subject, { room, scale }] = [this.#sights.subject(), this.viewport];
    const rim = CAMERA_RIM * Math.min(room.width, room.height);
    const { x, y } = this.#sights.bounds();
    if (subject) this.viewport.show({ x: subject.x - x, y: subject.y - y }, rim / scale);
  }
}
