import { createHash } from 'node:crypto';
import { createRandom, pointAt } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import {
  boardOf,
  cellAt,
  createGame,
  deduce,
  generateBoard,
  gradeBoard,
  levels,
  play,
  positionOf,
  reasonings,
} from '../index.js';
import {
  coveredOf,
  layoutsOf,
  numbersOf,
  pointsOf,
  shareWithMine,
} from '../testing/brute-force.js';
import { board } from '../testing/drawing.js';

const reveal = (game, at) => play(game, { type: 'reveal', at });

/** Whether opening only the cells that `safeIn` finds wins the game. */
function isCleared(laid, safeIn) {
  let game = createGame({ board: laid });
  for (let safe = [laid.start]; safe.length > 0; safe = safeIn(positionOf(game))) {
    game = safe.reduce(reveal, game);
    if (game.status !== 'playing') break;
  }
  return game.status === 'won';
}

it('lays a random board just as a game does', () => {
  for (const firstCell of ['safe', 'opening']) {
    const setup = { ...levels.beginner, seed: 7, firstCell };
    const start = { x: 2, y: 5 };
    expect(generateBoard({ ...setup, start })).toEqual(boardOf(reveal(createGame(setup), start)));
  }
});

describe('a no-guess board', () => {
  it('is cleared by logic from a zero, and needs no more than was allowed', () => {
    const random = createRandom('no guess');
    for (let seed = 0; seed < 150; seed++) {
      const size = { width: 5 + random.below(16), height: 5 + random.below(12) };
      const mines = Math.floor(size.width * size.height * 0.33 * random.fraction());
      const start = pointAt(size, random.below(size.width * size.height));
      const maxGrade = reasonings[seed % 4];
      const made = generateBoard({ ...size, mines, seed, start, noGuess: true, maxGrade });
      expect([made.mines.length, made.start]).toEqual([mines, start]);
      expect(cellAt(reveal(createGame({ board: made }), start), start)).toBe(0);
      expect(isCleared(made, (position) => deduce(position).safe)).toBe(true);
      expect(reasonings.slice(0, (seed % 4) + 1)).toContain(gradeBoard(made));
    }
  });

  it('is the same for a seed in every release', () => {
    const setup = { width: 9, height: 9, mines: 24, seed: 'demo', start: { x: 4, y: 4 } };
    const { mines } = generateBoard({ ...setup, noGuess: true });
    expect(mines.map(({ x, y }) => `${x}${y}`).join(' ')).toMatchInlineSnapshot(
      `"20 30 80 21 31 41 51 81 12 32 62 72 82 63 73 16 86 17 57 67 77 08 48 88"`,
    );
  });

  it('is the same at each level, grade and kind of start in every release', () => {
    const hash = (setup) => {
      const { mines } = generateBoard({ seed: 'pinned', start: { x: 3, y: 3 }, ...setup });
      return createHash('sha256').update(JSON.stringify(mines)).digest('hex').slice(0, 12);
    };
    const expert = { ...levels.expert, noGuess: true };
    expect({
      safe: hash(levels.expert),
      opening: hash({ ...levels.expert, firstCell: 'opening' }),
      beginner: hash({ ...levels.beginner, noGuess: true }),
      intermediate: hash({ ...levels.intermediate, noGuess: true }),
      dense: hash({ ...expert, mines: 170 }),
      ...Object.fromEntries(
        reasonings.map((maxGrade) => [maxGrade, hash({ ...expert, mines: 130, maxGrade })]),
      ),
      expert: hash(expert),
    }).toMatchInlineSnapshot(`
      {
        "beginner": "335f95decf7f",
        "count": "69582c0b4270",
        "dense": "aa1311641703",
        "expert": "c131f4efc4ba",
        "group": "4b3c92ebe14c",
        "intermediate": "0488725bcc78",
        "opening": "3ca74414cce0",
        "pair": "4b3c92ebe14c",
        "safe": "e756cd778a32",
        "single": "2d7e3ee21379",
      }
    `);
  });

  it.each([
    [1, '01'],
    [3, '10 01 11'],
  ])('starts on a number if no zero would do: 3×2 with %i', (mines, places) => {
    const setup = { width: 3, height: 2, mines, seed: 1, start: { x: 0, y: 0 }, noGuess: true };
    const made = generateBoard(setup);
    expect(made.mines.map(({ x, y }) => `${x}${y}`).join(' ')).toBe(places);
    expect(isCleared(made, (position) => deduce(position).safe)).toBe(true);
  });

  it('is found on 3×2 and 4×2 whenever one exists', () => {
    for (const size of [3, 4].map((width) => ({ width, height: 2 }))) {
      const [start, ...others] = pointsOf(size);
      const solvable = new Set();
      for (let subset = 0; subset < 2 ** others.length; subset++) {
        const mines = others.filter((_, bit) => subset & (1 << bit));
        if (gradeBoard({ ...size, mines, start }) !== 'guess') solvable.add(mines.length);
      }
      for (let mines = 0; mines <= others.length; mines++) {
        const make = () => generateBoard({ ...size, mines, seed: 1, start, noGuess: true });
        if (solvable.has(mines)) expect(gradeBoard(make())).not.toBe('guess');
        else expect(make).toThrow(expect.objectContaining({ code: 'no-board-found' }));
      }
    }
  });

  it('may be all mines but the start', () => {
    const setup = { width: 3, height: 3, mines: 8, seed: 1, start: { x: 1, y: 1 }, noGuess: true };
    expect(generateBoard(setup).mines).toHaveLength(8);
  });

  it.each([
    { width: 2, height: 2, mines: 1 },
    { ...levels.expert, mines: 170, budget: 1000 },
  ])('is refused when none is found: %o', (setup) => {
    expect(() =>
      generateBoard({ ...setup, seed: 1, start: { x: 0, y: 0 }, noGuess: true }),
    ).toThrow(expect.objectContaining({ name: 'BudgetError', code: 'no-board-found' }));
  });

  it.each([
    ['start', { x: 9, y: 0 }],
    ['start', undefined],
    ['noGuess', 'yes'],
    ['maxGrade', 'guess'],
    ['budget', NaN],
  ])('names the field when %s is %o', (field, value) => {
    const setup = { ...levels.beginner, seed: 1, start: { x: 0, y: 0 }, [field]: value };
    expect(() => generateBoard(setup)).toThrow(
      expect.objectContaining({ name: 'InputError', details: expect.objectContaining({ field }) }),
    );
  });
});

describe('grading', () => {
  const start = { x: 0, y: 0 };

  it.each([
    ['single', '. . . .\n. . . .\n. . . *'],
    ['pair', '. . . .\n. . . .\n. * * .'],
    ['guess', '. . . *\n. . . .'],
    ['guess', '* .\n. .'],
  ])('finds a board that needs a %s', (grade, drawing) => {
    expect(gradeBoard({ ...board(drawing), start })).toBe(grade);
  });

  it('agrees with brute force on whether a guess or the mine count is needed', () => {
    const safeBy = (withMineCount) => (position) => {
      const layouts = layoutsOf(position, numbersOf(position), withMineCount);
      return coveredOf(position).filter((at) => shareWithMine(position, layouts, [at]) === 0);
    };
    const grades = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const laid = generateBoard({
        width: 4,
        height: 4,
        mines: 3,
        seed,
        start,
        firstCell: 'opening',
      });
      const grade = gradeBoard(laid);
      grades.add(grade);
      expect(isCleared(laid, safeBy(true))).toBe(grade !== 'guess');
      expect(isCleared(laid, safeBy(false))).toBe(grade !== 'guess' && grade !== 'count');
    }
    expect([...grades]).toEqual(expect.arrayContaining(['single', 'pair', 'count', 'guess']));
  });
});

it('does not take a board that it has no budget to grade for one that needs a guess', () => {
  const setup = { ...levels.expert, mines: 130, start: { x: 3, y: 3 }, seed: 'pinned' };
  const hard = generateBoard({ ...setup, noGuess: true });
  expect(['group', 'count']).toContain(gradeBoard(hard));
  expect(() => gradeBoard(hard, { budget: 0 })).toThrow(
    expect.objectContaining({ name: 'BudgetError', code: 'work-limit' }),
  );
});
