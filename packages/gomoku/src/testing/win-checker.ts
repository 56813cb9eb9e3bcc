/**
 * Checks a forced win by the rules alone, with none of the engine's tables. The solver only
 * suggests the attacker's stones: every defence is tried here, so a wrong suggestion cannot pass.
 */
import assert from 'node:assert/strict';
import { BudgetError, pointAt, type Point } from '@grid-games/grid-core';
import type { CoachCalls } from '../engine.js';
import { formatPoint, foulAt, play, type Colour, type Game } from '../index.js';

const WAYS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;
/** Most wins need few nodes, and the solver spends what is left on making them shorter. */
const BUDGETS = [3000, 30_000, 300_000, 10_000_000];

/** The attacker's win within so many stones, as both sides' stones. */
type Suggest = (game: Game, maxMoves: number) => readonly Point[] | undefined;

export function suggestionsOf(findForcedWin: CoachCalls['findForcedWin']): Suggest {
  return (game, maxMoves) => {
    for (const nodes of BUDGETS) {
      try {
        return findForcedWin(game, { by: 'threats', maxMoves, nodes });
      } catch (error) {
        if (!(error instanceof BudgetError)) throw error;
      }
    }
    return undefined;
  };
}

/** Throws unless the line is legal, and ends in a five of the side to move. */
export function checkLine(game: Game, line: readonly Point[]): void {
  const end = line.reduce(play, game);
  assert.deepEqual([end.winner, end.ending?.type], [game.toMove, 'five']);
}

/** Whether the attacker's stones of a line are fours that leave no choice, and win in time. */
export function winsByFours(game: Game, line: readonly Point[], maxMoves = Infinity): boolean {
  const attacker = game.toMove;
  for (let position = game, used = 0; used < maxMoves; used++) {
    if (fivePoints(position, attacker).length > 0) return true;
    const at = line[2 * used];
    if (at === undefined || !isAllowed(position, at)) return false;
    position = play(position, at);
    const [block, second] = fivePoints(position, attacker);
    if (block === undefined || fivePoints(position, position.toMove).length > 0) return false;
    if (second !== undefined || !isAllowed(position, block)) return used + 2 <= maxMoves;
    position = play(position, block);
  }
  return false;
}

/**
 * Throws unless `first` wins within `maxMoves` of the mover's stones, whatever the defence. Returns
 * how many defences were tried.
 */
export function checkEveryDefence(
  game: Game,
  first: Point,
  maxMoves: number,
  suggest: Suggest,
): number {
  const attacker = game.toMove;
  const checked = new Set<string>();
  let defences = 0;

  function attack(before: Game, at: Point, movesLeft: number): void {
    const position = play(before, at);
    const key = position.cells.join('');
    if (position.winner === attacker || checked.has(key)) return;
    checked.add(key);
    assert(position.status === 'playing' && movesLeft > 1, `No win after ${course(position)}`);
    const fours: (readonly Point[])[] = [[]];
    for (const reply of emptyPoints(position).filter((point) => isAllowed(position, point))) {
      defences++;
      const next = play(position, reply);
      assert(next.status === 'playing', `No win after ${course(next)}`);
      if (fours.some((line) => winsByFours(next, line, movesLeft - 1))) continue;
      const line = suggest(next, movesLeft - 1);
      if (line?.[0] === undefined) assert.fail(`No win after ${course(next)}`);
      if (winsByFours(next, line, movesLeft - 1)) fours.push(line);
      else attack(next, line[0], movesLeft - 1);
    }
  }

  attack(game, first, maxMoves);
  return defences;
}

function course({ moves, size }: Game): string {
  return moves.map((at) => formatPoint(at, size)).join(' ');
}

function emptyPoints({ size, cells }: Game): Point[] {
  const bounds = { width: size, height: size };
  const points: Point[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === 0) points.push(pointAt(bounds, index));
  }
  return points;
}

function isAllowed(game: Game, at: Point): boolean {
  const isEmpty = game.cells[at.y * game.size + at.x] === 0;
  return isEmpty && (game.toMove === 'white' || foulAt(game, at) === undefined);
}

function fivePoints(game: Game, colour: Colour): Point[] {
  const { size, cells, rule } = game;
  const stone = colour === 'black' ? 1 : 2;
  const mustBeExact = rule === 'standard' || (rule === 'renju' && colour === 'black');
  // This runs for every point of every defence, so it does without `ray` (`pnpm bench:lines`).
  const run = (x: number, y: number, right: number, down: number): number =>
    x + right >= 0 && x + right < size && cells[(y + down) * size + x + right] === stone
      ? 1 + run(x + right, y + down, right, down)
      : 0;
  return emptyPoints(game).filter(({ x, y }) =>
    WAYS.some(([right, down]) => {
      const length = 1 + run(x, y, right, down) + run(x, y, -right, -down);
      return mustBeExact ? length === 5 : length >= 5;
    }),
  );
}
