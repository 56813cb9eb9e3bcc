import './board.css';
import './themes.css';
import { contains, step, type Direction, type Point, type Size } from '@grid-games/grid-core';
import {
  computed,
  createElement,
  draw,
  hasTouch,
  matchesMedia,
  signal,
  Viewport,
  watch,
  type ReadonlySignal,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { cellSize } from '../model/settings.js';
import { CellGrid } from './cell-grid.js';
import { cellHolding, turn } from './orientation.js';
import type { ViewModel } from './view-model.js';

/** Sizes of a cell in pixels, for each setting. A board that is too tight for fingers pans. */
const CELLS = {
  small: { largest: 32, finger: 22 },
  medium: { largest: 52, finger: 36 },
  large: { largest: 80, finger: 46 },
};
const SMALLEST = { watched: 3, mouse: 16 };
/** A board is shown whole if its cells then have this share of a finger's size. */
const NEARLY = 0.8;
/** About the share of a window's height that the stage has while no panel is open. */
const STAGE_SHARE = 0.55;

function smallestCell(fitting: Size, rows: number): number {
  if (!hasTouch()) return SMALLEST.mouse;
  const { finger } = CELLS[cellSize()];
  const least = NEARLY * finger;
  // A board that is whole in play stays whole when a panel shortens the stage.
  const fitsDown =
    fitting.height >= least ||
    matchesMedia(`(height >= ${Math.ceil((rows * least) / STAGE_SHARE)}px)`);
  return fitting.width >= least && fitsDown ? SMALLEST.watched : finger;
}

/** The minefield on the stage: its cells, its place in the viewport and the keyboard's cursor. */
export class Board {
  readonly viewport: Viewport;
  /** The cursor shows while the keyboard is in use. */
  readonly cursorShows = signal(false);
  readonly #view: ReadonlySignal<ViewModel>;
  readonly #cursor = signal<Point>();
  readonly #width = computed(() => this.#view.value.face.width);
  readonly #height = computed(() => this.#view.value.face.height);
  readonly #grid = computed(
    () => new CellGrid({ width: this.#width.value, height: this.#height.value }),
  );
  readonly #pointer = createElement('div', { className: 'replay-pointer' });
  readonly #ripple = createElement('div', { className: 'ripple' });

  constructor(stage: HTMLElement, view: () => ViewModel, lifetime: AbortSignal) {
    const field = createElement('div', {
      className: 'minefield',
      role: 'grid',
      ariaLabel: text.board,
    });
    this.#view = computed(view);
    const isWhole = computed(
      () => this.#view.value.whole ?? this.#view.value.ending?.type === 'won',
    );
    this.viewport = new Viewport(
      stage,
      field,
      {
        size: () => this.#grid.value.sizeOnScreen,
        largestCell: () => CELLS[cellSize()].largest,
        smallestCell: (fitting) =>
          isWhole.value
            ? SMALLEST.watched
            : smallestCell(fitting, this.#grid.value.sizeOnScreen.height),
      },
      lifetime,
    );
    const focus = (): Point | undefined => this.#view.value.focus ?? this.#view.value.ending?.at;
    watch(
      // The stage has no size at first, and shrinks for a result.
      () => JSON.stringify([focus(), this.viewport.room]),
      () => this.#goTo(focus()),
      lifetime,
    );
    draw(() => this.#draw(field), lifetime);
  }

  get cursor(): Point {
    const [{ size }, at] = [this.#grid.value, this.#cursor.value];
    return at && contains(size, at) ? at : cellHolding({ x: size.width / 2, y: size.height / 2 });
  }

  /** Takes a point of the board to the screen, or back. */
  turn(point: Point): Point {
    return turn(this.#grid.value.size, point);
  }

  /** The cell at a point of the viewport. */
  cellUnder(point: Point): Point | undefined {
    const at = cellHolding(this.turn(point));
    return contains(this.#grid.value.size, at) ? at : undefined;
  }

  cellOf(target: EventTarget | null): Point | undefined {
    return this.#grid.value.pointOf(target);
  }

  /** Puts the cursor on a cell that was clicked, which is in view already. */
  placeCursor(at: Point | undefined): void {
    if (at) this.#cursor.value = at;
  }

  /** Moves the cursor a way on the screen, as far as it can go. */
  moveCursor(direction: Direction, cells: number): void {
    let at = this.cursor;
    for (let moved = 0; moved < cells; moved++) {
      const next = this.cellUnder(step(this.turn(at), direction));
      if (next === undefined) break;
      at = next;
    }
    this.#goTo(at);
  }

  #goTo(at: Point | undefined): void {
    if (at === undefined) return;
    const { x, y } = this.turn(at);
    this.#cursor.value = at;
    this.viewport.show({ x: x + 0.5, y: y + 0.5 }, 2.5);
  }

  #draw(field: HTMLElement): void {
    const [view, grid] = [this.#view.value, this.#grid.value];
    const { pointer, ending } = view;
    grid.draw(view);
    if (grid.rows[0] !== field.firstChild)
      field.replaceChildren(...grid.rows, this.#ripple, this.#pointer);
    const cursorId = grid.drawCursor(this.cursor, this.cursorShows.value);
    if (field.getAttribute('aria-activedescendant') !== cursorId)
      field.setAttribute('aria-activedescendant', cursorId);
    if (field.dataset.ending !== (ending?.type ?? '')) field.dataset.ending = ending?.type ?? '';
    if (ending?.at) this.#placeAt(this.#ripple, { x: ending.at.x + 0.5, y: ending.at.y + 0.5 });
    const isOnBoard = pointer !== undefined && contains(grid.size, cellHolding(pointer));
    this.#pointer.toggleAttribute('hidden', !isOnBoard);
    if (isOnBoard) this.#placeAt(this.#pointer, pointer);
  }

  #placeAt({ style }: HTMLElement, point: Point): void {
    const { x, y } = this.turn(point);
    style.setProperty('--x', `calc(var(--cell) * ${x})`);
    style.setProperty('--y', `calc(var(--cell) * ${y})`);
  }
}
