import type { Random } from '@grid-games/grid-core';
import { DOWN, exitCount, LEFT, RIGHT, UP } from '../maze.js';
import type { CellCarver } from './carver.js';

/** Opens a second side of about this share of the dead ends, which makes loops. */
export function braid(carver: CellCarver, share: number, random: Random): void {
  const { width, cells } = carver;
  const isDeadEnd = (cell: number): boolean => exitCount(cells[cell]!) === 1;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isDeadEnd(cell) || random.fraction() >= share) continue;
    const walled: number[] = [];
    if (cells[cell] !== UP && cell >= width) walled.push(cell - width);
    if (cells[cell] !== RIGHT && (cell + 1) % width !== 0) walled.push(cell + 1);
    if (cells[cell] !== DOWN && cell + width < cells.length) walled.push(cell + width);
    if (cells[cell] !== LEFT && cell % width !== 0) walled.push(cell - 1);
    // Joining two dead ends mends both with one opening, and so keeps the maze harder.
    const choices = walled.some(isDeadEnd) ? walled.filter(isDeadEnd) : walled;
    if (choices.length > 0) carver.join(cell, choices[random.below(choices.length)]!);
  }
}
