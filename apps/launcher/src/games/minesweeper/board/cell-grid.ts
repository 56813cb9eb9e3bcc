import { indexOf, pointAt, type Point, type Size } from '@grid-games/grid-core';
import { cellAt, type Cell, type Face } from '@grid-games/minesweeper';
import type { Place } from '../messages/en.js';
import { text } from '../messages/index.js';
import { percentOf, type Mark, type Picture } from './picture.js';

/** A change of more cells than this is not animated, since that would cost more than a frame. */
const MOST_ANIMATED = 120;

function setAttribute(element: Element, name: string, value: string | number | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

function animationOf(cell: Cell): string {
  if (typeof cell === 'number') return 'just-opened';
  return cell === 'mine' ? 'just-blown' : '';
}

function signOf(cell: Cell): string {
  if (cell === 'question') return '?';
  return typeof cell === 'number' && cell > 0 ? String(cell) : '';
}

/** One element a cell, for a board of one size and one way up. Their looks are left to CSS. */
export class CellGrid {
  readonly rows: HTMLElement[] = [];
  readonly size: Size;
  /** A wide board on an upright screen is mirrored about its diagonal, which keeps the puzzle. */
  readonly mirrored: boolean;
  readonly #cells: HTMLElement[] = [];
  #face: Face | undefined;
  #pressed: readonly Point[] = [];
  #marks = new Map<number, Mark>();
  #odds: Float64Array | undefined;
  /** The odds that each cell shows, as a percentage. */
  readonly #percents: (number | undefined)[] = [];

  constructor({ width, height }: Size, mirrored: boolean) {
    this.size = { width, height };
    this.mirrored = mirrored;
    for (let index = 0; index < width * height; index++) {
      const at = pointAt(this.size, index);
      const cell = Object.assign(document.createElement('div'), { id: `cell-${at.x}-${at.y}` });
      cell.setAttribute('role', 'gridcell');
      this.#cells.push(cell);
      const row = (this.rows[this.turn(at).y] ??= document.createElement('div'));
      row.append(cell);
    }
    for (const row of this.rows) row.setAttribute('role', 'row');
  }

  /** Takes a point of the board to the screen, or back. */
  turn(point: Point): Point {
    return this.mirrored ? { x: point.y, y: point.x } : point;
  }

  placeOf(at: Point): Place {
    const { x, y } = this.turn(at);
    return { row: y + 1, column: x + 1 };
  }

  elementAt(at: Point): HTMLElement | undefined {
    return this.#cells[indexOf(this.size, at)];
  }

  pointOf(element: EventTarget | null): Point | undefined {
    const index = this.#cells.indexOf(element as HTMLElement);
    return index < 0 ? undefined : pointAt(this.size, index);
  }

  /** Patches what differs from the last picture. */
  draw({ face, pressed = [], marks = [], odds }: Picture): void {
    const faceChanged = face.cells !== this.#face?.cells;
    if (faceChanged) this.#drawFace(face);
    if (odds !== this.#odds || (odds && faceChanged)) this.#drawOdds(face, odds);
    this.#drawMarks(marks);
    for (const at of this.#pressed) this.elementAt(at)?.removeAttribute('data-pressed');
    for (const at of pressed) this.elementAt(at)?.setAttribute('data-pressed', '');
    this.#pressed = pressed;
  }

  #drawFace(face: Face): void {
    const before = this.#face?.cells;
    const changed: number[] = [];
    face.cells.forEach((byte, index) => {
      if (byte !== before?.[index]) changed.push(index);
    });
    const animated = before !== undefined && changed.length <= MOST_ANIMATED;
    for (const index of changed) {
      const element = this.#cells[index];
      if (element === undefined) continue;
      const at = pointAt(face, index);
      const cell = cellAt(face, at);
      const sign = signOf(cell);
      element.setAttribute('data-cell', String(cell));
      element.setAttribute('aria-label', text.cellName(cell, this.placeOf(at)));
      if (sign !== '' || element.firstChild) element.textContent = sign;
      if (animated || element.className) element.className = animated ? animationOf(cell) : '';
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
