import { indexOf, pointAt, samePoint, type Point, type Size } from '@grid-games/grid-core';
import { cellAt, type Cell, type Face } from '@grid-games/minesweeper';
import { createElement, percentOf } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { placeOf, turn } from './orientation.js';
import type { Mark, ViewModel } from './view-model.js';

/** A change of more cells than this is not animated, since that would cost more than a frame. */
const MOST_ANIMATED = 120;

function setAttribute(element: Element, name: string, value: string | number | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** How one kind of cell is drawn. It is worked out once, since a move may change thousands. */
interface Look {
  readonly kind: string;
  readonly name: string;
  readonly sign: string;
  readonly animation: string;
}

function lookOf(cell: Cell): Look {
  const look = { kind: String(cell), name: text.cellName(cell), sign: '', animation: '' };
  if (typeof cell === 'number')
    return { ...look, sign: cell > 0 ? look.kind : '', animation: 'just-opened' };
  if (cell === 'question') return { ...look, sign: '?' };
  return cell === 'mine' ? { ...look, animation: 'just-blown' } : look;
}

/** One element a cell, for a board of one size and one way up. Their looks are left to CSS. */
export class CellGrid {
  readonly rows: HTMLElement[] = [];
  readonly size: Size;
  readonly sizeOnScreen: Size;
  readonly #cells: HTMLElement[] = [];
  /** By a face's byte. */
  readonly #looks: Look[] = [];
  #face: Face | undefined;

  #cursor: Point | undefined;
  #pressed: readonly Point[] = [];
  #marks = new Map<number, Mark>();
  #odds: Float64Array | undefined;
  /** The odds that each cell shows, as a percentage. */
  readonly #percents: (number | undefined)[] = [];

  constructor(size: Size) {
    const { x: width, y: height } = turn(size, { x: size.width, y: size.height });
    this.size = size;
    this.sizeOnScreen = { width, height };
    for (let index = 0; index < width * height; index++) {
      const at = pointAt(size, index);
      const cell = createElement('div', { id: `cell-${at.x}-${at.y}`, role: 'gridcell' });
      this.#cells.push(cell);
      (this.rows[turn(size, at).y] ??= createElement('div', { role: 'row' })).append(cell);
    }
  }

  #elementAt(at: Point): HTMLElement | undefined {
    return this.#cells[indexOf(this.size, at)];
  }

  pointOf(element: EventTarget | null): Point | undefined {
    const index = this.#cells.indexOf(element as HTMLElement);
    return index < 0 ? undefined : pointAt(this.size, index);
  }

  /** Returns the id of the cursor's cell. That cell tells a screen reader where it is, as a hint does. */
  drawCursor(at: Point, shows: boolean): string {
    const [face, last, cell] = [this.#face, this.#cursor, this.#elementAt(at)];
    if (face === undefined || cell === undefined) return '';
    if (last && !samePoint(last, at)) {
      this.#elementAt(last)?.setAttribute('aria-label', text.cellName(cellAt(face, last)));
      this.#elementAt(last)?.removeAttribute('data-cursor');
    }
    this.#cursor = at;
    cell.setAttribute('aria-label', text.cellAt(cellAt(face, at), placeOf(face, at)));
    cell.toggleAttribute('data-cursor', shows);
    return cell.id;
  }

  /** Patches what differs from the last drawing. */
  draw({ face, pressed = [], marks = [], odds }: ViewModel): void {
    const faceChanged = face.cells !== this.#face?.cells;
    if (faceChanged) this.#drawFace(face);
    if (odds !== this.#odds || (odds && faceChanged)) this.#drawOdds(face, odds);
    this.#drawMarks(marks);
    for (const at of this.#pressed) this.#elementAt(at)?.removeAttribute('data-pressed');
    for (const at of pressed) this.#elementAt(at)?.setAttribute('data-pressed', '');
    this.#pressed = pressed;
  }

  #drawFace(face: Face): void {
    const before = this.#face?.cells;
    const changed: number[] = [];
    for (let index = 0; index < face.cells.length; index++) {
      if (face.cells[index] !== before?.[index]) changed.push(index);
    }
    const animated = before !== undefined && changed.length <= MOST_ANIMATED;
    for (const index of changed) {
      const element = this.#cells[index];
      if (element === undefined) continue;
      const look = (this.#looks[face.cells[index] ?? 0] ??= lookOf(
        cellAt(face, pointAt(face, index)),
      ));
      const was = before && this.#looks[before[index] ?? 0];
      element.setAttribute('data-cell', look.kind);
      element.setAttribute('aria-label', look.name);
      if (look.sign || was?.sign) element.textContent = look.sign;
      if (animated || was?.animation) element.className = animated ? look.animation : '';
    }
    this.#face = face;
  }

  #drawOdds(face: Face, odds: Float64Array | undefined): void {
    this.#odds = odds;
    this.#cells.forEach((element, index) => {
      const isOpen = typeof cellAt(face, pointAt(face, index)) === 'number';
      const chance = isOpen ? undefined : odds?.[index];
      const percent = chance === undefined ? undefined : percentOf(chance);
      if (percent === this.#percents[index]) return;
      this.#percents[index] = percent;
      setAttribute(element, 'data-odds', percent);
      element.style.setProperty('--risk', percent === undefined ? null : String(percent / 100));
      this.#describe(element, index);
    });
  }

  #drawMarks(marks: readonly Mark[]): void {
    const before = this.#marks;
    if (marks.length === 0 && before.size === 0) return;
    this.#marks = new Map(marks.map((mark) => [indexOf(this.size, mark.at), mark]));
    for (const index of new Set([...before.keys(), ...this.#marks.keys()])) {
      const [element, was, mark] = [this.#cells[index], before.get(index), this.#marks.get(index)];
      if (element === undefined || (was?.kind === mark?.kind && was?.tag === mark?.tag)) continue;
      setAttribute(element, 'data-mark', mark?.kind);
      setAttribute(element, 'data-tag', mark?.tag);
      this.#describe(element, index);
    }
  }

  /** Gives a screen reader what is drawn over a cell. */
  #describe(element: HTMLElement, index: number): void {
    const [mark, percent] = [this.#marks.get(index), this.#percents[index]];
    const notes = [
      mark?.tag,
      mark && text.marks[mark.kind],
      percent !== undefined && text.risk(percent),
    ];
    setAttribute(element, 'aria-description', notes.filter(Boolean).join(', ') || undefined);
  }
}
