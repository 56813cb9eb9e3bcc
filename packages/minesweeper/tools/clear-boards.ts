/**
 * Makes no-guess boards of mixed sizes, and clears each through the rules with proven cells alone.
 */
import { parseArgs } from 'node:util';
import { BudgetError, createRandom, pointAt, type Random } from '@grid-games/grid-core';
import {
  createGame,
  deduce,
  generateBoard,
  gradeBoard,
  levels,
  play,
  positionOf,
  type Board,
  type BoardSetup,
} from '@grid-games/minesweeper';

/**
 * Half the boards are standard levels. The rest run from 5×5 to 40×30, and from 5% to 35% mines.
 */
function mixedSetup(random: Random): BoardSetup {
  const [width, height] = [5 + random.below(36), 5 + random.below(26)];
  const custom = {
    width,
    height,
    mines: Math.round(width * height * (0.05 + 0.3 * random.fraction())),
  };
  const level = Object.values(levels)[random.below(6)] ?? custom;
  const start = pointAt(level, random.below(level.width * level.height));
  return { ...level, start, seed: random.fraction(), noGuess: true };
}

function isCleared(board: Board, { start, mines }: BoardSetup): boolean {
  let game = play(createGame({ board }), { type: 'reveal', at: start });
  while (game.status === 'playing') {
    const { safe } = deduce(positionOf(game));
    if (safe.length === 0) return false;
    for (const at of safe) game = play(game, { type: 'reveal', at });
  }
  return game.status === 'won' && game.mines === mines;
}

function outcomeOf(setup: BoardSetup): string {
  try {
    const board = generateBoard(setup);
    return isCleared(board, setup) ? `cleared, grade ${gradeBoard(board)}` : 'NOT CLEARED';
  } catch (error) {
    if (error instanceof BudgetError) return 'not made within the budget';
    throw error;
  }
}

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '10000' },
    seed: { type: 'string', default: 'clear' },
  },
});
const random = createRandom(values.seed);
const outcomes = new Map<string, number>();
for (let board = 0; board < Number(values.count); board++) {
  const setup = mixedSetup(random);
  const outcome = outcomeOf(setup);
  outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
  if (outcome.startsWith('cleared')) continue;
  console.error(`${outcome}: ${JSON.stringify(setup)}`);
  process.exitCode = 1;
}
for (const [outcome, count] of [...outcomes].sort()) console.log(`${count} ${outcome}`);
if (outcomes.size === 0) {
  console.error('Usage: pnpm clear-boards [--count <boards>] [--seed <text>]');
  process.exitCode = 2;
}
