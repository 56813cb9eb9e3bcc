import './board.css';
import {
  contains,
  samePoint,
  step,
  type Direction,
  type Point,
  type Size,
} from '@grid-games/grid-core';
import { html, render } from 'lit-html';
import { Viewport } from '../../../host/board/viewport.js';
import { mineIcons } from '../icons.js';
import type { Place } from '../messages/en.js';
import { text } from '../messages/index.js';
import { settings } from '../settings.js';
import { CellGrid } from './cell-grid.js';
import type { Picture } from './picture.js';
import { SightFirst } from './sight-first.js';

/** Sizes of a cell, in pixels. A board that is too tight for fingers fills the width, and pans. */
const CELL = {
  watched: 3,
  mouse: 16,
  tight: 19,
  finger: 22,
  roomyFinger: 28,
  compact: 32,
  largest: 80,
};
/** The rim that the viewport keeps on both sides together, in pixels. */
const RIM = 16;

const touchScreen = matchMedia('(any-pointer: coarse)');

export const hasTouch = (): boolean => touchScreen.matches;

const cellHolding = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

/** The minefield on the stage: its cells, its place in the viewport and the keyboard's cursor. */
export class Board {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'minefield',
    tabIndex: 0,
  });
  readonly viewport: Viewport;
  readonly #stage: HTMLElement;
  readonly #sight: SightFirst;
  readonly #pointer = Object.assign(document.createElement('div'), { className: 'replay-pointer' });
  readonly #cover = Object.assign(document.createElement('div'), { className: 'pause-cover' });
  #picture: Picture;
  #grid: CellGrid;
  #cursor: Point = { x: 0, y: 0 };
  #cursorShows = false;
  #wasLaidOut = false;

  constructor(stage: HTMLElement, picture: Picture, signal: AbortSignal) {
    this.#stage = stage;
    this.#picture = picture;
    this.element.setAttribute('role', 'grid');
    this.element.setAttribute('aria-label', text.board);
    this.#grid = this.#build();
    const smallestCell = (): number => this.#smallestCell();
    const options = {
      size: () => this.#sizeOnScreen(),
      moved: () => this.#showFirstFocus(),
      get minCell() {
        return smallestCell();
      },
      get maxCell() {
        return settings.values.smallCells ? CELL.compact : CELL.largest;
      },
    };
    this.viewport = new Viewport(stage, this.element, options, signal);
    this.#sight = new SightFirst(
      picture.face,
      { corners: () => this.#cornersInSight(), redraw: () => this.draw(this.#picture) },
      signal,
    );
    render(html`${mineIcons.play}${text.paused}`, this.#cover);
    stage.append(this.#cover);
  }

  get cursor(): Point {
    return this.#cursor;
  }

  get cursorShows(): boolean {
    return this.#cursorShows;
  }

  placeOf(at: Point): Place {
    return this.#grid.placeOf(at);
  }

  /** The board's coordinates, in fractions of cells, under a point of the window. */
  toBoard(place: Point): Point {
    return this.#grid.turn(this.viewport.toBoard(place));
  }

  cellUnder(place: Point): Point | undefined {
    const at = cellHolding(this.toBoard(place));
    return contains(this.#grid.size, at) ? at : undefined;
  }

  cellOf(target: EventTarget | null): Point | undefined {
    return this.#grid.pointOf(target);
  }

  /** Moves the cursor a way on the screen, as far as it can go. */
  moveCursor(direction: Direction, cells: number): void {
    let at = this.#cursor;
    for (let moved = 0; moved < cells; moved++) {
      const next = this.#grid.turn(step(this.#grid.turn(at), direction));
      if (!contains(this.#grid.size, next)) break;
      at = next;
    }
    this.#goTo(at);
  }

  focus(): void {
    if (document.activeElement !== this.element) this.element.focus({ preventScroll: true });
  }

  /** The cursor shows while the keyboard is in use. */
  showCursor(shows: boolean): void {
    this.#cursorShows = shows;
    this.#grid.elementAt(this.#cursor)?.toggleAttribute('data-cursor', shows);
  }

  draw(picture: Picture): void {
    const before = this.#picture;
    const { face, focus, pointer, ending = '', covered = false } = picture;
    this.#picture = picture;
    const resized = face.width !== before.face.width || face.height !== before.face.height;
    if (resized) this.#grid = this.#build();
    if (resized || picture.whole !== before.whole) this.viewport.layOut();
    this.#grid.draw({ ...picture, face: this.#sight.towards(face) });
    if (this.element.dataset.ending !== ending) this.element.dataset.ending = ending;
    this.element.toggleAttribute('data-covered', covered);
    this.#cover.toggleAttribute('hidden', !covered);
    this.#drawPointer(pointer);
    if (focus && !(before.focus && samePoint(before.focus, focus))) this.#goTo(focus);
  }

  #cornersInSight(): [Point, Point] {
    const { left, top, right, bottom } = this.#stage.getBoundingClientRect();
    return [
      cellHolding(this.toBoard({ x: left, y: top })),
      cellHolding(this.toBoard({ x: right, y: bottom })),
    ];
  }

  #drawPointer(pointer: Point | undefined): void {
    const shows = pointer && contains(this.#grid.size, cellHolding(pointer));
    this.#pointer.toggleAttribute('hidden', !shows);
    if (!shows) return;
    const { x, y } = this.#grid.turn(pointer);
    this.#pointer.style.translate = `calc(var(--cell) * ${x}) calc(var(--cell) * ${y})`;
  }

  #goTo(at: Point): void {
    this.#grid.elementAt(this.#cursor)?.removeAttribute('data-cursor');
    this.#putCursor(this.#grid, at);
    if (this.#wasLaidOut) this.viewport.show(this.#grid.turn(at), 2);
  }

  /** The first picture is drawn before the stage has a size, when nothing can be brought into view. */
  #showFirstFocus(): void {
    if (this.#wasLaidOut || this.#stage.clientWidth === 0) return;
    this.#wasLaidOut = true;
    if (this.#picture.focus) this.#goTo(this.#picture.focus);
  }

  #putCursor(grid: CellGrid, at: Point): void {
    const cell = grid.elementAt(at);
    this.#cursor = at;
    grid.putCursor(at);
    cell?.toggleAttribute('data-cursor', this.#cursorShows);
    this.element.setAttribute('aria-activedescendant', cell?.id ?? '');
  }

  /** Goes by the window and not the stage, so that opening a panel does not turn the board. */
  #wantsMirror(): boolean {
    const { width, height } = this.#picture.face;
    return width > height && innerHeight > innerWidth && width * CELL.finger > innerWidth;
  }

  #build(): CellGrid {
    const { width, height } = this.#picture.face;
    const grid = new CellGrid({ width, height }, this.#wantsMirror());
    grid.draw(this.#picture);
    this.element.replaceChildren(...grid.rows, this.#pointer);
    this.#putCursor(grid, { x: Math.floor(width / 2), y: Math.floor(height / 2) });
    return grid;
  }

  #sizeOnScreen(): Size {
    if (this.#wantsMirror() !== this.#grid.mirrored) this.#grid = this.#build();
    const { width, height } = this.#grid.size;
    return this.#grid.mirrored ? { width: height, height: width } : { width, height };
  }

  #smallestCell(): number {
    if (this.#picture.whole) return CELL.watched;
    if (!hasTouch()) return CELL.mouse;
    const { width, height } = this.#sizeOnScreen();
    const across = Math.floor((this.#stage.clientWidth - RIM) / width);
    const down = Math.floor((this.#stage.clientHeight - RIM) / height);
    if (Math.min(across, down) >= CELL.tight) return CELL.tight;
    if (across < CELL.tight) return CELL.roomyFinger;
    return Math.min(Math.max(across, CELL.finger), CELL.roomyFinger);
  }
}
