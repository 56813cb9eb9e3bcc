import { InputError } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { boardOf, cellAt, createGame, levels, play } from './index.js';
import { board, rowsOf, seen } from './testing/drawing.js';

const after = (game, ...moves) =>
  moves.reduce((last, [type, x, y]) => play(last, { type, at: { x, y } }), game);

const fresh = createGame({
  board: board(`
    . . . * .
    . . . . .
    . . . * .`),
});
const opened = after(fresh, ['reveal', 0, 0]);

describe('revealing', () => {
  it('floods through zeros up to the numbers, and leaves the old game alone', () => {
    expect(seen(opened)).toEqual(
      rowsOf(`
      0 0 1 . .
      0 0 2 . .
      0 0 1 . .`),
    );
    expect([fresh.status, opened.status, cellAt(fresh, { x: 0, y: 0 })]).toEqual([
      'ready',
      'playing',
      'covered',
    ]);
  });

  it('floods over a question mark but not over a flag', () => {
    const game = after(fresh, ['question', 1, 0], ['flag', 1, 2], ['reveal', 0, 0]);
    expect([cellAt(game, { x: 1, y: 0 }), cellAt(game, { x: 1, y: 2 })]).toEqual([0, 'flag']);
  });

  it('ignores a flagged or open cell', () => {
    const flagged = after(opened, ['flag', 3, 0]);
    expect(after(flagged, ['reveal', 3, 0], ['reveal', 0, 0], ['flag', 0, 0])).toBe(flagged);
  });

  it('shows the mines and the wrong flags after a loss, and takes no more moves', () => {
    const lost = after(opened, ['flag', 4, 0], ['reveal', 3, 2]);
    expect(seen(lost)).toEqual(
      rowsOf(`
      0 0 1 * X
      0 0 2 . .
      0 0 1 ! .`),
    );
    expect(lost.status).toBe('lost');
    expect(after(lost, ['reveal', 3, 1])).toBe(lost);
  });

  it('wins when every safe cell is open, and flags the rest', () => {
    const won = after(
      opened,
      ['reveal', 3, 1],
      ['reveal', 4, 0],
      ['reveal', 4, 1],
      ['reveal', 4, 2],
    );
    expect([won.status, won.flags, cellAt(won, { x: 3, y: 0 })]).toEqual(['won', 2, 'flag']);
  });
});

it('counts flags as marks come and go', () => {
  expect(after(opened, ['flag', 3, 0], ['flag', 3, 1]).flags).toBe(2);
  expect(after(opened, ['flag', 3, 0], ['flag', 3, 0]).flags).toBe(0);
  expect(after(opened, ['flag', 3, 0], ['question', 3, 0]).flags).toBe(0);
});

describe('chording', () => {
  it('needs exactly as many flags as the number', () => {
    const tooMany = after(opened, ['flag', 3, 0], ['flag', 3, 1]);
    expect(after(opened, ['chord', 2, 0])).toBe(opened);
    expect(after(tooMany, ['chord', 2, 0])).toBe(tooMany);
    expect(cellAt(after(opened, ['flag', 3, 0], ['chord', 2, 0]), { x: 3, y: 1 })).toBe(2);
  });

  it('opens nothing round a number that has a flag too many', () => {
    const game = createGame({ board: board('* . .\n. . .') });
    const flagged = after(game, ['reveal', 1, 1], ['flag', 0, 0], ['flag', 1, 0]);
    expect(after(flagged, ['chord', 1, 1])).toBe(flagged);
  });

  it('loses on a misplaced flag', () => {
    expect(after(opened, ['flag', 3, 1], ['chord', 2, 0]).status).toBe('lost');
  });
});

describe('laying mines', () => {
  it('keeps the first cell safe on the fullest board', () => {
    for (let seed = 0; seed < 50; seed++) {
      const game = createGame({ width: 3, height: 3, mines: 8, seed });
      expect(after(game, ['reveal', seed % 3, 1]).status).toBe('won');
    }
  });

  it('makes the first cell a zero when asked', () => {
    for (let seed = 0; seed < 50; seed++) {
      const game = createGame({ width: 5, height: 5, mines: 15, seed, firstCell: 'opening' });
      expect(cellAt(after(game, ['reveal', 2, 2]), { x: 2, y: 2 })).toBe(0);
    }
  });

  it('lays the same board for a seed in every release', () => {
    const game = createGame({ ...levels.beginner, seed: 'demo' });
    expect(boardOf(game)).toBeUndefined();
    const { mines } = boardOf(after(structuredClone(game), ['reveal', 4, 4]));
    expect(mines.map(({ x, y }) => `${x}${y}`).join(' ')).toMatchInlineSnapshot(
      `"13 83 55 87 80 82 32 47 22 67"`,
    );
  });
});

describe('bad input', () => {
  it.each([
    ['width', 0],
    ['height', 256],
    ['width', 9.5],
    ['mines', 81],
    ['mines', -1],
    ['mines', NaN],
    ['seed', undefined],
  ])('names the field when %s is %s', (field, value) => {
    expect(() => createGame({ ...levels.beginner, seed: 1, [field]: value })).toThrow(
      expect.objectContaining({ name: 'InputError', details: expect.objectContaining({ field }) }),
    );
  });

  it('refuses a mine that is listed twice', () => {
    const mines = [
      { x: 0, y: 0 },
      { x: 0, y: 0 },
    ];
    expect(() => createGame({ board: { width: 3, height: 3, mines } })).toThrow(/twice/);
  });

  it('refuses an unknown move, and a point off the board', () => {
    expect(() => after(fresh, ['dig', 0, 0])).toThrow(InputError);
    expect(() => after(fresh, ['reveal', 5, 0])).toThrow(InputError);
  });
});
