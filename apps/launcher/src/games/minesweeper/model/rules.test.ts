import { createRandom } from '@grid-games/grid-core';
import { boardOf, cellAt, generateBoard, levels } from '@grid-games/minesweeper';
import { describe, expect, it } from 'vitest';
import { CHALLENGE } from '../../../kit/index.js';
import { categoryName } from './categories.js';
import { packMines, unpackMines } from './layout.js';
import { categoryOf, knownSetup, rules } from './rules.js';
import { setupForm } from './setup-form.js';

const corner = { x: 0, y: 0 };
const board = { width: 5, height: 2, mines: [{ x: 3, y: 0 }] };
const fresh = { width: 5, height: 2, mines: 1, mode: 'no-guess', seed: 'test' };
const lay = { type: 'lay', at: corner, layout: packMines(board) };

describe('a packed layout', () => {
  it('gives back the mines of a board of any size', () => {
    const random = createRandom('layouts');
    for (let seed = 0; seed < 50; seed++) {
      const size = { width: 2 + random.below(20), height: 2 + random.below(20) };
      const mines = random.below(size.width * size.height);
      const laid = generateBoard({ ...size, mines, seed, start: corner });
      const inOrder = laid.mines.toSorted(
        (first, second) => first.y - second.y || first.x - second.x,
      );
      expect(unpackMines(size, packMines(laid))).toEqual(inOrder);
    }
  });

  it('leaves an Expert set-up short enough for a link', () => {
    const expert = generateBoard({ ...levels.expert, seed: 'link', start: { x: 29, y: 15 } });
    expect(JSON.stringify(knownSetup(expert)).length).toBeLessThan(150);
  });
});

describe('the rules', () => {
  it('lay the mines with the first reveal, under the flags that were already there', () => {
    const flagged = rules.play(rules.start(fresh), { type: 'flag', at: { x: 4, y: 1 } });
    expect(rules.phase(flagged)).toBe('ready');
    const laid = rules.play(flagged, lay);
    expect(rules.phase(laid)).toBe('playing');
    expect(cellAt(laid.game, { x: 4, y: 1 })).toBe('flag');
    expect(boardOf(laid.game).mines).toEqual(board.mines);
  });

  it('open a retry at its start cell, and start the clock at the next move', () => {
    const retried = rules.start(rules.retry(rules.play(rules.start(fresh), lay), fresh));
    expect(cellAt(retried.game, corner)).toBe(0);
    expect(rules.phase(retried)).toBe('ready');
    expect(rules.phase(rules.play(retried, { type: 'flag', at: board.mines[0] }))).toBe('playing');
  });

  it('do not let the opening of a daily board be undone', () => {
    const daily = { ...fresh, start: corner };
    const laid = rules.play(rules.start(daily), lay);
    expect(rules.seatToMove(rules.start(daily), daily)).toBe('computer');
    expect([rules.seatToMove(laid, daily), rules.phase(laid)]).toEqual(['person', 'ready']);
  });

  it.each([
    ['a huge board', { width: 1e9, height: 2, layout: '' }, [], 'out-of-range'],
    ['a layout of another length', { width: 5, height: 2, layout: 'A' }, [], 'bad-layout'],
    ['a layout with a stray sign', { width: 5, height: 2, layout: 'A!' }, [], 'bad-layout'],
    ['a mine past the last cell', { width: 5, height: 2, layout: 'Ag' }, [], 'off-board'],
    ['a start on a mine', { ...knownSetup(board), start: board.mines[0] }, [], 'bad-layout'],
    ['a start off the board', { ...fresh, start: { x: 5, y: 0 } }, [], 'off-board'],
    ['fewer mines than the set-up has', { ...fresh, mines: 2 }, [lay], 'bad-layout'],
    ['mines laid twice', fresh, [lay, lay], 'bad-layout'],
    ['a reveal with no mines laid', fresh, [{ type: 'reveal', at: corner }], 'mines-not-laid'],
  ])('refuse %s', (_, setup, steps, code) => {
    const replay = () => steps.reduce((state, step) => rules.play(state, step), rules.start(setup));
    expect(replay).toThrow(expect.objectContaining({ code }));
  });
});

describe('a fair game', () => {
  const row = (...columns) =>
    packMines({ width: 2, height: 2, mines: columns.map((x) => ({ x, y: 0 })) });
  const setup = { width: 2, height: 2, layout: row(0), start: { x: 0, y: 1 }, fair: true };
  const spared = { type: 'reveal', at: corner, layout: row(1) };

  it('plays a spared guess on the mines that it carries, and stays fair on a retry', () => {
    const state = rules.play(rules.start(setup), spared);
    expect([state.game.status, cellAt(state.game, corner)]).toEqual(['playing', 1]);
    expect(rules.retry(state, setup)).toEqual({ ...setup, layout: row(1) });
  });

  it('is the only kind that moves its mines, and only to fit what is shown', () => {
    const plain = rules.start({ ...setup, fair: undefined });
    expect(() => rules.play(plain, spared)).toThrow(
      expect.objectContaining({ code: 'bad-layout' }),
    );
    const underNumber = { ...spared, layout: packMines({ ...setup, mines: [setup.start] }) };
    expect(() => rules.play(rules.start(setup), underNumber)).toThrow(
      expect.objectContaining({ code: 'conflicting-numbers' }),
    );
  });
});

it.each([
  [{}, '9x9x10:no-guess', 'Beginner · No-guess'],
  [{ grade: 'group' }, '9x9x10:no-guess:group', 'Beginner · No-guess, hard'],
  [{ grade: 'group', mode: 'fair' }, '9x9x10:fair', 'Beginner · Fair'],
])('keeps the records of %j under %s', (choices, category, name) => {
  expect(categoryOf(setupForm.setup({ ...setupForm.defaults, ...choices }, 'a'))).toBe(category);
  expect(categoryName(category)).toBe(name);
});

it('names a category for each size and mode', () => {
  const nameOf = (setup) => categoryName(categoryOf(setup));
  expect(nameOf({ ...fresh, ...levels.expert, mode: 'classic' })).toBe('Expert · Classic');
  expect(nameOf(fresh)).toBe('5 × 2, 1 mine · No-guess');
  expect(nameOf(setupForm.daily('2026-01-31'))).toBe('Daily challenge');
});

it('sets no record of a level on a board that was opened by sharing it', () => {
  const setup = setupForm.setup(setupForm.defaults, 'seed');
  expect(categoryOf(rules.settle(rules.start(setup), setup))).toBe(CHALLENGE);
});

it('asks no more of a Beginner than pairs of numbers, unless a grade is chosen', () => {
  const maxGradeOf = (choices) =>
    setupForm.setup({ ...setupForm.defaults, ...choices }, '').maxGrade;
  expect([{}, { grade: 'count' }, { level: 'expert' }].map(maxGradeOf)).toEqual([
    'pair',
    undefined,
    undefined,
  ]);
});
