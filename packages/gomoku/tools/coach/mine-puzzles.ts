/**
 * Finds "win in N" positions in the engine's games against itself, and adds them to the puzzles until
 * each grade has `--each`. Those already there keep their ids.
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BudgetError, createRandom, type Point } from '@grid-games/grid-core';
import { MINED_PUZZLES } from '../../src/coach/mined-puzzles.js';
import type { PuzzleRow } from '../../src/coach/puzzle-row.js';
import { PUZZLE_SIZE } from '../../src/coach/puzzles.js';
import { createCoach, puzzleGrades, type Puzzle, type PuzzleGrade } from '../../src/engine.js';
import { createGame, play, rules, stoneAt, type Game, type Rule } from '../../src/index.js';
import { letterAt } from '../../src/notation.js';
import { countOf } from '../arguments.js';

const FILE = new URL('../../src/coach/mined-puzzles.ts', import.meta.url);
/** Enough stones to hide a win, and few enough to take in. */
const STONES = { min: 12, max: 50 };
/** Showing that no win is shorter takes the most. A position that needs more is passed over. */
const NODES = 600_000;
/** The win itself must be quick to find, since the page proves it again after every move. */
const QUICK_NODES = 60_000;
const OPENING = { stones: 4, spread: 3 };
/** A win by fours is easier to read than one of the same length in which the defender has choices. */
const LENGTHS: Record<PuzzleGrade, Record<Puzzle['by'], number[]>> = {
  easy: { fours: [3, 4], threats: [3] },
  medium: { fours: [5], threats: [4] },
  hard: { fours: [6], threats: [5] },
  expert: { fours: [7, 8, 9], threats: [6, 7, 8] },
};
const LONGEST = 9;
/** No length and means may fill more than this share of a grade. The long wins are too rare to choose among. */
const VARIETY: Record<PuzzleGrade, number> = { easy: 0.4, medium: 0.6, hard: 1, expert: 1 };

const { values } = parseArgs({
  options: {
    each: { type: 'string', default: '30' },
    seed: { type: 'string', default: 'puzzles' },
  },
});
const each = countOf('each', values.each);
const random = createRandom(`${values.seed}:${MINED_PUZZLES.length}`);
const coach = createCoach();
const found: PuzzleRow[] = [];

/** The positions of one game in which its winner was to move, from the last to the first. */
function winnersTurns(rule: Rule): Game[] {
  const near = (): number =>
    (PUZZLE_SIZE >> 1) + random.below(2 * OPENING.spread + 1) - OPENING.spread;
  const seed = random.fraction();
  const positions: Game[] = [];
  let game = createGame({ size: PUZZLE_SIZE, rule });
  while (game.moves.length < OPENING.stones) {
    const at = { x: near(), y: near() };
    if (stoneAt(game, at) === undefined) game = play(game, at);
  }
  while (game.status === 'playing' && game.moves.length < STONES.max + LONGEST) {
    positions.unshift(game);
    game = play(game, coach.chooseMove(game, { level: 4, seed }));
  }
  return positions.filter(
    ({ toMove, moves }) =>
      toMove === game.winner && moves.length >= STONES.min && moves.length <= STONES.max,
  );
}

/** The winner's stones in the shortest win by threats, given one of `moves`. */
function shortestWin(game: Game, moves: number): number {
  const line = coach.findForcedWin(game, { by: 'threats', maxMoves: moves - 1, nodes: NODES });
  return line ? shortestWin(game, stonesIn(line)) : moves;
}

const stonesIn = (line: readonly Point[]): number => (line.length + 1) / 2;

/** A puzzle whose first move is the block of a four would solve itself. */
function facesFour(game: Game): boolean {
  const passed: Game = { ...game, toMove: game.toMove === 'black' ? 'white' : 'black' };
  return coach.findForcedWin(passed, { by: 'fours', maxMoves: 1, nodes: NODES }) !== undefined;
}

function rowsOf(game: Game): PuzzleRow[] {
  const line = coach.findForcedWin(game, { by: 'threats', nodes: QUICK_NODES });
  if (line === undefined || line.length === 1 || facesFour(game)) return [];
  const moves = shortestWin(game, Math.min(LONGEST + 1, stonesIn(line)));
  const winsBy = (by: Puzzle['by']): boolean =>
    coach.findForcedWin(game, { by, maxMoves: moves, nodes: NODES }) !== undefined;
  const by = winsBy('fours') ? 'fours' : 'threats';
  const grade = puzzleGrades.find((name) => LENGTHS[name][by].includes(moves));
  const stones = game.moves.map(({ x, y }) => letterAt(x) + letterAt(y)).join('');
  return grade && winsBy(by) ? [[grade, moves, by, game.rule, stones]] : [];
}

const inGrade = (grade: PuzzleGrade): PuzzleRow[] =>
  [...MINED_PUZZLES, ...found].filter((row) => row[0] === grade);

function isWanted([grade, moves, by]: PuzzleRow): boolean {
  const alike = inGrade(grade).filter((row) => row[1] === moves && row[2] === by);
  return inGrade(grade).length < each && alike.length < VARIETY[grade] * each;
}

/** The longest win that is still wanted. One a game, so that no puzzle gives another away. */
function mine(rule: Rule): PuzzleRow | undefined {
  const rows: PuzzleRow[] = [];
  try {
    for (const game of winnersTurns(rule)) {
      rows.push(...rowsOf(game));
      const rank = Math.max(...rows.map(([grade]) => puzzleGrades.indexOf(grade)));
      const wantsHarder = puzzleGrades
        .slice(Math.max(0, rank))
        .some((grade) => inGrade(grade).length < each);
      if (!wantsHarder) break;
    }
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
  }
  return rows.findLast(isWanted);
}

let games = 0;
while (puzzleGrades.some((grade) => inGrade(grade).length < each)) {
  const row = mine(rules[games++ % rules.length] ?? 'freestyle');
  if (row === undefined) continue;
  found.push(row);
  console.log(`Game ${games}: ${row.join(' ')}`);
}

const rankOf = ([grade, moves]: PuzzleRow): number => puzzleGrades.indexOf(grade) * LONGEST + moves;
found.sort((first, second) => rankOf(first) - rankOf(second) || first[4].length - second[4].length);
const lines = [...MINED_PUZZLES, ...found].map(
  (row) => `  ${JSON.stringify(row).replaceAll('"', "'").replaceAll(',', ', ')},\n`,
);
writeFileSync(
  FILE,
  `// Written by tools/coach/mine-puzzles.ts. A puzzle's place is its id, so rows are only ever added.
import type { PuzzleRow } from './puzzle-row.js';

// prettier-ignore
export const MINED_PUZZLES: readonly PuzzleRow[] = [
${lines.join('')}];
`,
);
