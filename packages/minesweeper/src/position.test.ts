import { describe, expect, it } from 'vitest';
import { createGame, createPosition, deduce, play, positionOf, withCell } from './index.js';
import { board, rowsOf, seen } from './testing/drawing.js';

describe('positionOf', () => {
  const game = [
    ['reveal', 0, 0],
    ['question', 3, 1],
    ['flag', 3, 0],
  ].reduce(
    (last, [type, x, y]) => play(last, { type, at: { x, y } }),
    createGame({
      board: board(`
      . . * .
      . . * .`),
    }),
  );

  it('holds what the player sees, and nothing of the layout', () => {
    expect(Object.keys(positionOf(game))).toEqual(['width', 'height', 'mines', 'cells']);
    expect(seen(positionOf(game))).toEqual(rowsOf('0 2 . F\n0 2 . .'));
  });

  it('shows the mines after a loss', () => {
    const lost = play(game, { type: 'reveal', at: { x: 2, y: 0 } });
    expect(seen(positionOf(lost))).toEqual(rowsOf('0 2 * F\n0 2 * .'));
  });
});

describe('editing', () => {
  const empty = createPosition({ width: 3, height: 2, mines: 1 });
  const edited = withCell(withCell(empty, { x: 1, y: 1 }, 1), { x: 2, y: 0 }, 'flag');

  it('changes one cell of a copy', () => {
    expect([seen(empty), seen(edited)]).toEqual([rowsOf('. . .\n. . .'), rowsOf('. . F\n. 1 .')]);
    expect(withCell(edited, { x: 1, y: 1 }, 1)).toBe(edited);
  });

  it('keeps the cells that fit a new size', () => {
    const resized = createPosition({ width: 2, height: 3, mines: 2, from: edited });
    expect(seen(resized)).toEqual(rowsOf('. .\n. 1\n. .'));
  });

  it.each([9, -1, 1.5, NaN, 'exploded', 'toString', null])('refuses the cell %s', (cell) => {
    expect(() => withCell(empty, { x: 0, y: 0 }, cell)).toThrow(/cell must be/);
  });

  it.each([
    ['cells', [9, 9, 9, 9, 9, 9]],
    ['cells', new Uint8Array(5)],
    ['cells', new Uint8Array(6).fill(99)],
    ['mines', 7],
    ['width', 1e9],
  ])('names the field of a position with bad %s', (field, value) => {
    expect(() => deduce({ ...empty, [field]: value })).toThrow(
      expect.objectContaining({ name: 'InputError', details: expect.objectContaining({ field }) }),
    );
  });
});
