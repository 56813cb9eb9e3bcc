/** Tells whether a position makes a puzzle. One that takes too many nodes to settle does not. */
import { BudgetError, type Point } from '@grid-games/grid-core';
import { createCoach, findThreats, type ForcedWinOptions, type Puzzle } from '../../src/engine.js';
import { opponentOf, play, type Game } from '../../src/index.js';
import { allowedPoints } from '../../src/play.js';
import { QUIET_SEARCH, winFound } from '../../src/testing/puzzle-checks.js';

/** Showing that there is no win, or no shorter one, takes the most. */
const NODES = 400_000;
/** A win must be quick to find, since the page proves it again after every move. */
const QUICK_NODES = 40_000;
/** Most wrong defences lose within this, and what is left of a budget goes into shortening. */
const GLANCE_NODES = 6000;
/** A position in which more defences than this stand up to a glance seldom has only one. */
const MOST_DOUBTFUL = 2;
export const LONGEST = 9;

const { findForcedWin } = createCoach();

const stonesIn = (line: readonly Point[]): number => (line.length + 1) / 2;
const passed = (game: Game): Game => ({ ...game, toMove: opponentOf(game.toMove) });

function quickWin(game: Game, maxMoves: number, nodes = QUICK_NODES): Point[] | undefined {
  return winFound(findForcedWin, game, { by: 'threats', maxMoves, nodes });
}

/** A puzzle whose first move is a five, or the block of a four, would solve itself. */
export function hasFour(game: Game): boolean {
  const threats = [...findThreats(game, 'black'), ...findThreats(game, 'white')];
  return threats.some(({ kind }) => kind !== 'open-three');
}

/** Whether it is proven that there is no such win. */
function hasNoWin(game: Game, options: ForcedWinOptions): boolean {
  try {
    return findForcedWin(game, { ...options, nodes: NODES }) === undefined;
  } catch (error) {
    if (error instanceof BudgetError) return false;
    throw error;
  }
}

/** A win that is quick to find. It may not be the shortest. */
export function likelyWin(game: Game): Pick<Puzzle, 'moves' | 'by'> | undefined {
  const line = quickWin(game, LONGEST, 3 * GLANCE_NODES);
  if (line === undefined) return undefined;
  let moves = stonesIn(line);
  while (quickWin(game, moves - 1, 2 * GLANCE_NODES)) moves--;
  const byFours = winFound(findForcedWin, game, { by: 'fours', maxMoves: moves, nodes: NODES });
  return { moves, by: byFours ? 'fours' : 'threats' };
}

export function isShortest(game: Game, moves: number): boolean {
  return hasNoWin(game, { by: 'threats', maxMoves: moves - 1 }) && !!quickWin(game, moves);
}

/** The allowed moves, with those that may well stop this line first. */
function defencesTo(game: Game, line: readonly Point[]): Point[] {
  return allowedPoints(game).sort(
    (first, second) => distanceTo(line, first) - distanceTo(line, second),
  );
}

/** The one move after which no win is quick to find, and how long the others hold out. */
export function likelyDefence(game: Game): { answer: Point; moves: number } | undefined {
  const threat = quickWin(passed(game), LONGEST, GLANCE_NODES);
  if (threat === undefined) return undefined;
  let moves = stonesIn(threat);
  const doubtful: Point[] = [];
  for (const at of defencesTo(game, threat)) {
    // An answer that lies off the threat is so rare that it is not worth the search.
    if (doubtful.length === 0 && distanceTo(threat, at) > 1) return undefined;
    const next = play(game, at);
    if (quickWin(next, moves, GLANCE_NODES / 4)) continue;
    const win = quickWin(next, LONGEST, GLANCE_NODES);
    if (win) moves = Math.max(moves, stonesIn(win));
    else if (doubtful.push(at) > MOST_DOUBTFUL) return undefined;
  }
  let answer: Point | undefined;
  for (const at of doubtful) {
    const win = quickWin(play(game, at), LONGEST);
    if (win) moves = Math.max(moves, stonesIn(win));
    else if (answer) return undefined;
    else answer = at;
  }
  return answer && { answer, moves };
}

/** The fewest stones, as far as a quick search can tell, within which all moves but the answer lose. */
export function shortestRefutations(game: Game, answer: Point, most: number): number {
  let moves = 2;
  for (const at of defencesTo(game, [answer]).slice(1)) {
    const next = play(game, at);
    const loses = (): unknown => quickWin(next, moves, GLANCE_NODES / 4) ?? quickWin(next, moves);
    while (moves < most && !loses()) moves++;
  }
  return moves;
}

function distanceTo(line: readonly Point[], { x, y }: Point): number {
  return Math.min(...line.map((at) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y))));
}

/** Whether the answer leaves no win, and is a defence: no win of its own, and no four that only delays. */
export function holds(game: Game, answer: Point, moves: number): boolean {
  const next = play(game, answer);
  return (
    !hasFour(next) &&
    !quickWin(game, LONGEST) &&
    hasNoWin(next, { by: 'fours' }) &&
    hasNoWin(next, { by: 'threats', maxMoves: moves }) &&
    !winFound(findForcedWin, next, QUIET_SEARCH)
  );
}
