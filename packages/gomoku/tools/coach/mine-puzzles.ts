/**
 * Finds wins and only defences in the engine's games against itself, and adds them to the puzzles
 * until each grade has `--each` wins and `--defences` defences, or `--games` games have been played.
 * Those already there keep their ids. `--stones` ends each game early, which makes proofs cheaper.
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '@grid-games/grid-core';
import { MINED_DEFENCES } from '../../src/coach/mined-defences.js';
import { MINED_PUZZLES } from '../../src/coach/mined-puzzles.js';
import { PUZZLE_SIZE } from '../../src/coach/puzzle.js';
import {
  createCoach,
  createEngine,
  findThreats,
  listDefencePuzzles,
  listPuzzles,
  puzzleGrades,
  type DefencePuzzle,
  type Puzzle,
  type PuzzleGrade,
} from '../../src/engine.js';
import {
  createGame,
  opponentOf,
  play,
  rules,
  stoneAt,
  type Game,
  type Rule,
} from '../../src/index.js';
import { lettersOf } from '../../src/notation.js';
import { areTwins, sidesOf, type Sides } from '../../src/testing/twins.js';
import { countOf } from '../arguments.js';
import {
  hasFour,
  holds,
  isShortest,
  likelyDefence,
  likelyWin,
  LONGEST,
  shortestRefutations,
} from './puzzle-tasks.js';

type Found = Omit<Puzzle, 'id'> | Omit<DefencePuzzle, 'id'>;
type Task = 'win' | 'defence';

/** Enough stones to hide a win, and few enough to take in. */
const STONES = { min: 12, max: 44 };
const OPENING = { stones: 4, spread: 3 };
/** It looks two moves ahead, and so walks into long wins that a stronger level would avoid. */
const LEVEL = 3;
const GLANCE = { nodes: 2000 };
/** A defence that leaves less of a win chance is likely to lose slowly. */
const LIKELY_HELD = 0.2;
/** A win by fours is easier to read than one of the same length in which the defender has choices. */
const LENGTHS: Record<PuzzleGrade, Record<Puzzle['by'] | 'defence', number[]>> = {
  easy: { fours: [3, 4], threats: [3], defence: [3] },
  medium: { fours: [5], threats: [4], defence: [4] },
  hard: { fours: [6], threats: [5], defence: [5] },
  expert: { fours: [7, 8, 9], threats: [6, 7, 8, 9], defence: [6, 7, 8, 9] },
};
/** No kind of puzzle may fill more than this share of a grade. The long wins by fours are rare. */
const VARIETY: Record<Task, Record<PuzzleGrade, number>> = {
  win: { easy: 0.4, medium: 0.6, hard: 0.9, expert: 0.55 },
  defence: { easy: 1, medium: 0.8, hard: 0.8, expert: 0.6 },
};

const { values } = parseArgs({
  options: {
    each: { type: 'string', default: '90' },
    defences: { type: 'string', default: '30' },
    games: { type: 'string', default: '1000' },
    stones: { type: 'string', default: String(STONES.max) },
    seed: { type: 'string', default: 'puzzles' },
  },
});
const each = { win: countOf('each', values.each), defence: countOf('defences', values.defences) };
const mostGames = countOf('games', values.games);
const mostStones = countOf('stones', values.stones);
const known: Found[] = [...listPuzzles(), ...listDefencePuzzles()];
const found: Found[] = [];
const random = createRandom(`${values.seed}:${known.length}`);
const engine = createEngine();
const coach = createCoach(engine);

const taskOf = (puzzle: Found): Task => ('answer' in puzzle ? 'defence' : 'win');
const sidesIn = (puzzle: Found): Sides => sidesOf(puzzle.game, taskOf(puzzle));

/** Puzzles are of one kind if they are as long and look alike: by fours, or facing an open three. */
function kindOf(puzzle: Found): string {
  const { game, moves } = puzzle;
  if ('by' in puzzle) return `${moves} by ${puzzle.by}`;
  const facesThree = findThreats(game, opponentOf(game.toMove)).length > 0;
  return `${moves} ${facesThree ? 'facing a three' : 'with no three'}`;
}

function inGrade(task: Task, grade: PuzzleGrade): Found[] {
  return [...known, ...found].filter((one) => taskOf(one) === task && one.grade === grade);
}

function hasRoom(task: Task, grade: PuzzleGrade, rule: Rule): boolean {
  const puzzles = inGrade(task, grade);
  const ofRule = puzzles.filter(({ game }) => game.rule === rule);
  return puzzles.length < each[task] && ofRule.length < each[task] / rules.length;
}

const wants = (task: Task, rule: Rule): boolean =>
  puzzleGrades.some((grade) => hasRoom(task, grade, rule));

function isWanted(puzzle: Found): boolean {
  const [task, kind, sides] = [taskOf(puzzle), kindOf(puzzle), sidesIn(puzzle)];
  const { grade, game } = puzzle;
  return (
    hasRoom(task, grade, game.rule) &&
    inGrade(task, grade).filter((other) => kindOf(other) === kind).length <
      VARIETY[task][grade] * each[task] &&
    ![...known, ...found].some((other) => areTwins(sides, sidesIn(other)))
  );
}

function gradeOf(kind: Puzzle['by'] | 'defence', moves: number): PuzzleGrade | undefined {
  return puzzleGrades.find((grade) => LENGTHS[grade][kind].includes(moves));
}

function* positionsOf(rule: Rule): Generator<Game> {
  const near = (): number =>
    (PUZZLE_SIZE >> 1) + random.below(2 * OPENING.spread + 1) - OPENING.spread;
  const seed = random.fraction();
  let game = createGame({ size: PUZZLE_SIZE, rule });
  while (game.moves.length < OPENING.stones) {
    const at = { x: near(), y: near() };
    if (stoneAt(game, at) === undefined) game = play(game, at);
  }
  while (game.status === 'playing' && game.moves.length < mostStones) {
    if (game.moves.length >= STONES.min && !hasFour(game)) yield game;
    game = play(game, coach.chooseMove(game, { level: LEVEL, seed }));
  }
}

function winIn(game: Game): Found | undefined {
  const win = likelyWin(game);
  const grade = win && gradeOf(win.by, win.moves);
  return grade && { ...win, grade, game };
}

function defenceIn(game: Game): Found | undefined {
  const defence = likelyDefence(game);
  if (defence === undefined || engine.search(game, GLANCE).winChance < LIKELY_HELD)
    return undefined;
  const { answer } = defence;
  const moves = shortestRefutations(game, answer, defence.moves);
  const grade = gradeOf('defence', moves);
  return grade && { answer, moves, grade, game };
}

function isSound(puzzle: Found): boolean {
  const { game, moves } = puzzle;
  return 'answer' in puzzle ? holds(game, puzzle.answer, moves) : isShortest(game, moves);
}

/** One a game, so that no puzzle gives another away. */
function mine(rule: Rule): Found | undefined {
  const likely: Found[] = [];
  for (const game of positionsOf(rule)) {
    const puzzle = winIn(game) ?? (wants('defence', rule) ? defenceIn(game) : undefined);
    if (puzzle) likely.push(puzzle);
  }
  // The long ones are the rarest, and defences are rarer than wins.
  const rarityOf = (puzzle: Found): number => puzzle.moves + ('answer' in puzzle ? 2 : 0);
  return likely
    .sort((first, second) => rarityOf(second) - rarityOf(first))
    .find((puzzle) => isWanted(puzzle) && isSound(puzzle));
}

function writeRows(
  file: string,
  [name, type]: readonly [string, string],
  rows: readonly (readonly (string | number)[])[],
): void {
  const lines = rows.map(
    (row) => `  ${JSON.stringify(row).replaceAll('"', "'").replaceAll(',', ', ')},\n`,
  );
  writeFileSync(
    new URL(`../../src/coach/${file}`, import.meta.url),
    `// Written by tools/coach/mine-puzzles.ts. An id keeps its position, so rows are only ever added.
import type { ${type} } from './puzzle-row.js';

// prettier-ignore
export const ${name}: readonly ${type}[] = [
${lines.join('')}];
`,
  );
}

for (let games = 1; games <= mostGames; games++) {
  const open = rules.filter((rule) => wants('win', rule) || wants('defence', rule));
  const rule = open[games % open.length];
  if (rule === undefined) break;
  const puzzle = mine(rule);
  if (puzzle === undefined) continue;
  found.push(puzzle);
  console.log(`Game ${games}: ${rule}, ${puzzle.grade} ${taskOf(puzzle)} in ${kindOf(puzzle)}`);
}

const rankOf = ({ grade, moves }: Found): number => puzzleGrades.indexOf(grade) * LONGEST + moves;
let id = known.length;
const newRows = (task: Task): (string | number)[][] =>
  found
    .filter((puzzle) => taskOf(puzzle) === task)
    .sort(
      (first, second) =>
        rankOf(first) - rankOf(second) || first.game.moves.length - second.game.moves.length,
    )
    .map((puzzle) => {
      const { grade, moves, game } = puzzle;
      const solution = 'by' in puzzle ? puzzle.by : lettersOf(puzzle.answer);
      return [++id, grade, moves, solution, game.rule, game.moves.map(lettersOf).join('')];
    });
writeRows(
  'mined-puzzles.ts',
  ['MINED_PUZZLES', 'PuzzleRow'],
  [...MINED_PUZZLES, ...newRows('win')],
);
writeRows(
  'mined-defences.ts',
  ['MINED_DEFENCES', 'DefenceRow'],
  [...MINED_DEFENCES, ...newRows('defence')],
);
