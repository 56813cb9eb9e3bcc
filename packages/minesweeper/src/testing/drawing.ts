import { cellAt } from '../index.js';

const SIGNS = {
  covered: '.',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: '!',
  'wrong-flag': 'X',
};

export const rowsOf = (drawing) =>
  drawing
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));

/** A board from a drawing in which `*` is a mine. */
export function board(drawing) {
  const rows = rowsOf(drawing);
  const mines = rows.flatMap((row, y) =>
    row.flatMap((sign, x) => (sign === '*' ? [{ x, y }] : [])),
  );
  return { width: rows[0].length, height: rows.length, mines };
}

/** What the player sees, in the shape that `rowsOf` gives. */
export function seen(face) {
  return Array.from({ length: face.height }, (_, y) =>
    Array.from({ length: face.width }, (_, x) => {
      const cell = cellAt(face, { x, y });
      return SIGNS[cell] ?? String(cell);
    }),
  );
}
