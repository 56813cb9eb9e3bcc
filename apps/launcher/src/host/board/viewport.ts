import type { Point, Size } from '@grid-games/grid-core';
import { html, render } from 'lit-html';
import { text } from '../../shell/messages/index.js';
import { iconButton } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { placeOf } from './gestures.js';

/** The free rim round a board, in pixels. */
const MARGIN = 8;
/** A board pans this much further, in pixels, so that its last cells clear the zoom buttons. */
const BUTTONS = { width: 48, height: 88 };
const ZOOM_STEP = 1.4;
/** Zooming in stops at cells of this many pixels. */
const CLOSEST_CELL = 64;
const WHEEL_PIXELS_PER_DOUBLING = 200;

export interface ViewportOptions {
  /** The board's size in cells. It may depend on the room there is, in pixels. */
  size(room: Size): Size;
  /** A board that would need smaller cells than this, in pixels, pans instead. */
  readonly minCell: number;
  readonly maxCell: number;
  /** Called after each layout, pan and zoom. */
  moved?(): void;
}

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/**
 * Makes a board as large as the stage allows, and pans and zooms one that does not fit. The board is
 * laid out at a whole number of pixels a cell, given to CSS as `--cell`; zoom is a transform on top.
 */
export class Viewport {
  readonly #stage: HTMLElement;
  readonly #board: HTMLElement;
  readonly #options: ViewportOptions;
  readonly #buttons = document.createElement('div');
  #room: Size = { width: 0, height: 0 };
  #size: Size = { width: 1, height: 1 };
  #cell = 1;
  #zoom = 1;
  /** The board's top left corner within the stage. */
  #corner: Point = { x: MARGIN, y: MARGIN };

  constructor(
    stage: HTMLElement,
    board: HTMLElement,
    options: ViewportOptions,
    signal: AbortSignal,
  ) {
    this.#stage = stage;
    this.#board = board;
    this.#options = options;
    board.classList.add('board');
    this.#buttons.className = 'zoom';
    stage.append(board, this.#buttons);
    render(
      html`${iconButton({ icon: icons.plus, label: text.zoomIn, run: () => this.#zoomMiddle(ZOOM_STEP) })}
      ${iconButton({ icon: icons.minus, label: text.zoomOut, run: () => this.#zoomMiddle(1 / ZOOM_STEP) })}`,
      this.#buttons,
    );
    const observer = new ResizeObserver(() => this.layOut());
    observer.observe(stage);
    signal.addEventListener('abort', () => observer.disconnect(), { once: true });
    stage.addEventListener('wheel', (event) => this.#wheel(event), { signal, passive: false });
  }

  /** The width of a cell on screen, in pixels. */
  get scale(): number {
    return this.#cell * this.#zoom;
  }

  /** Whether some of the board is out of sight. */
  get overflows(): boolean {
    const { width, height } = this.#size;
    return width * this.scale > this.#room.width || height * this.scale > this.#room.height;
  }

  /** The board's coordinates, in fractions of cells, under a point of the window. */
  toBoard(at: Point): Point {
    const { left, top } = this.#stage.getBoundingClientRect();
    return {
      x: (at.x - left - this.#corner.x) / this.scale,
      y: (at.y - top - this.#corner.y) / this.scale,
    };
  }

  layOut(): void {
    const { minCell, maxCell } = this.#options;
    this.#room = { width: this.#stage.clientWidth, height: this.#stage.clientHeight };
    this.#size = this.#options.size(this.#room);
    this.#cell = clamp(Math.floor(this.#fittingCell()), minCell, maxCell);
    const { style } = this.#board;
    style.setProperty('--cell', `${this.#cell}px`);
    style.width = `${this.#size.width * this.#cell}px`;
    style.height = `${this.#size.height * this.#cell}px`;
    this.#zoom = this.#allowedZoom(this.#zoom);
    this.pan({ x: 0, y: 0 });
  }

  pan(by: Point): void {
    const place = (offset: number, length: number, room: number, spare: number): number =>
      length <= room
        ? Math.round((room - length) / 2)
        : clamp(offset, room - length - MARGIN - spare, MARGIN);
    const x = place(
      this.#corner.x + by.x,
      this.#size.width * this.scale,
      this.#room.width,
      BUTTONS.width,
    );
    const y = place(
      this.#corner.y + by.y,
      this.#size.height * this.scale,
      this.#room.height,
      BUTTONS.height,
    );
    this.#corner = { x, y };
    this.#board.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${this.#zoom})`;
    this.#buttons.hidden = this.#zoom === 1 && !this.overflows;
    this.#options.moved?.();
  }

  /** Zooms about a point of the window, which moves `by` some pixels meanwhile. */
  pinch(at: Point, by: Point, factor: number): void {
    const anchor = this.toBoard(at);
    const before = this.scale;
    this.#zoom = this.#allowedZoom(this.#zoom * factor);
    const growth = this.scale - before;
    this.pan({ x: by.x - anchor.x * growth, y: by.y - anchor.y * growth });
  }

  /** Pans as little as it must to show a cell, with `around` cells on each side of it. */
  show(cell: Point, around: number): void {
    const shift = (offset: number, index: number, room: number): number => {
      const middle = offset + (index + 0.5) * this.scale;
      const rim = Math.min((around + 0.5) * this.scale, room / 2);
      return clamp(middle, rim, room - rim) - middle;
    };
    if (!this.overflows) return;
    this.pan({
      x: shift(this.#corner.x, cell.x, this.#room.width),
      y: shift(this.#corner.y, cell.y, this.#room.height),
    });
  }

  #fittingCell(): number {
    const { width, height } = this.#room;
    return Math.max(
      0,
      Math.min((width - 2 * MARGIN) / this.#size.width, (height - 2 * MARGIN) / this.#size.height),
    );
  }

  #allowedZoom(zoom: number): number {
    const farthest = Math.min(1, this.#fittingCell() / this.#cell) || 1;
    return clamp(zoom, farthest, Math.max(1, CLOSEST_CELL / this.#cell));
  }

  #zoomMiddle(factor: number): void {
    const { left, top, width, height } = this.#stage.getBoundingClientRect();
    this.pinch({ x: left + width / 2, y: top + height / 2 }, { x: 0, y: 0 }, factor);
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a trackpad arrives as the wheel with Ctrl held.
    if (event.ctrlKey)
      this.pinch(placeOf(event), { x: 0, y: 0 }, 2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING));
    else this.pan({ x: -event.deltaX, y: -event.deltaY });
  }
}
