import {
  checkInteger,
  checkObject,
  createRandom,
  InputError,
  type Point,
  type Seed,
} from '@grid-games/grid-core';
import { boardOf, emptyCells, pointOf, type Board } from '../board.js';
import type { Game } from '../game.js';
import { checkPlaying, checkStoneDue } from '../play.js';
import { opponentOf, winsWithOverline, type Colour, type Rule } from '../rule.js';
import { createRatings } from './ratings.js';
import { SearchBoard } from './search-board.js';
import { Search, type Limits } from './search.js';
import { ShapeTable } from './shapes.js';
import type { SideRules } from './side.js';

const DEFAULT_TIME_MS = 1000;
const MAX_DEPTH = 64;

/** A search stops at the first limit it reaches. With none given, it takes up to a second. */
export interface SearchOptions {
  /** Milliseconds to think. Without this limit, a result is repeatable. */
  readonly timeMs?: number;
  /** How many positions to look at. */
  readonly nodes?: number;
  /** How many moves to look ahead, from 1 to 64. Forced replies and wins by fours come on top. */
  readonly depth?: number;
  /** Decides between moves that look equally good. */
  readonly seed?: Seed;
}

/** The engine's move, and the work behind it. */
export interface SearchResult {
  /** A point that `play` accepts. It is forbidden only if every empty point is. */
  readonly move: Point;
  /** The greatest depth searched to its end: 0 if the move was forced. */
  readonly depth: number;
  /** How many positions were looked at. */
  readonly nodes: number;
}

/** A computer opponent for every rule and size. */
export interface Engine {
  /** Chooses the next stone. Throws a `MoveError` if the game is over or a Swap2 choice is due. */
  search(game: Game, options?: SearchOptions): SearchResult;
}

/** An engine. It keeps its look-up tables between searches, and nothing that affects a result. */
export function createEngine(): Engine {
  const shapes = { exact: new ShapeTable(false), overline: new ShapeTable(true) };
  const ratings = { free: createRatings(false), restricted: createRatings(true) };

  function sideRules(rule: Rule, colour: Colour): SideRules {
    const restricted = rule === 'renju' && colour === 'black';
    return {
      colour,
      restricted,
      shapes: winsWithOverline(rule, colour) ? shapes.overline : shapes.exact,
      ratings: restricted ? ratings.restricted : ratings.free,
    };
  }

  return {
    search(game, options = {}) {
      checkPlaying(game);
      checkStoneDue(game);
      const limits = limitsOf(options);
      const board = boardOf(game);
      const cells = centreFirst(board, game.size, options.seed ?? 0);
      const mover = sideRules(game.rule, game.toMove);
      const waiter = sideRules(game.rule, opponentOf(game.toMove));
      const search = new Search(new SearchBoard(board, cells, mover, waiter), limits);
      const isFirstStone = cells.length === game.cells.length;
      const cell = (isFirstStone ? undefined : search.run()) ?? cells[0]!;
      return { move: pointOf(cell), depth: search.depth, nodes: search.nodes };
    },
  };
}

function limitsOf(options: SearchOptions): Limits {
  checkObject('options', options);
  const { timeMs, nodes, depth } = options;
  if (nodes !== undefined) checkInteger('nodes', nodes, 1, Number.MAX_SAFE_INTEGER);
  if (depth !== undefined) checkInteger('depth', depth, 1, MAX_DEPTH);
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    const details = { field: 'timeMs', value: timeMs, min: 0, max: Number.MAX_VALUE };
    throw new InputError('out-of-range', 'timeMs must be a finite number, 0 or more.', details);
  }
  const defaultTime = nodes === undefined && depth === undefined ? DEFAULT_TIME_MS : Infinity;
  return {
    deadline: Date.now() + (timeMs ?? defaultTime),
    nodes: nodes ?? Infinity,
    depth: depth ?? MAX_DEPTH,
  };
}

/** The empty cells in rings from the centre outward, each ring in the seed's order. */
function centreFirst(board: Board, size: number, seed: Seed): number[] {
  const centre = (size - 1) / 2;
  const ring = (cell: number): number => {
    const { x, y } = pointOf(cell);
    return Math.max(Math.abs(x - centre), Math.abs(y - centre));
  };
  const cells = createRandom(seed).shuffle(emptyCells(board));
  return cells.sort((first, second) => ring(first) - ring(second));
}
