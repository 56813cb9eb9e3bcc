import './minesweeper.css';
import { pointAt } from '@grid-games/grid-core';
import { cellAt, type Face } from '@grid-games/minesweeper';

/** One element a cell, row by row. What each looks like is left to CSS. */
export class CellGrid {
  readonly element = document.createElement('div');
  #drawn: Uint8Array | undefined;

  constructor({ width, height }: Face) {
    this.element.className = 'minefield';
    this.element.style.setProperty('--columns', String(width));
    for (let index = 0; index < width * height; index++)
      this.element.append(document.createElement('div'));
  }

  /** Patches the cells that differ from the last face drawn. */
  draw(face: Face): void {
    if (face.cells === this.#drawn) return;
    face.cells.forEach((byte, index) => {
      const element = this.element.children[index];
      if (byte === this.#drawn?.[index] || !(element instanceof HTMLElement)) return;
      const cell = cellAt(face, pointAt(face, index));
      element.dataset.cell = String(cell);
      element.textContent = typeof cell === 'number' && cell > 0 ? String(cell) : '';
    });
    this.#drawn = face.cells;
  }
}
