import { checkPoint, type Point } from '@grid-games/grid-core';
import {
  BLACK,
  boardOf,
  cellOf,
  checkPosition,
  EMPTY,
  emptyCells,
  FIVE,
  pointOf,
  runCells,
  runEnd,
  runLength,
  square,
  STEPS,
  type Board,
  type Position,
} from './board.js';
import type { Colour } from './rule.js';

/** What renju forbids Black. A move that is several of these is named for the first. */
export type FoulKind = 'overline' | 'double-four' | 'double-three';

/** Why Black may not play on a point. */
export interface Foul {
  readonly kind: FoulKind;
  readonly at: Point;
  /** The stones of the overline, of each four or of each three. Each line includes `at`. */
  readonly lines: readonly (readonly Point[])[];
}

/** A four or a three: the empty cell that would carry it on, and the direction of its line. */
interface FourOrThree {
  readonly keyCell: number;
  readonly step: number;
}

/** Every point forbidden to Black, whoever is to move, in reading order. Only renju has any. */
export function forbiddenPoints(game: Position): Point[] {
  checkPosition(game);
  if (game.rule !== 'renju') return [];
  const board = boardOf(game);
  return emptyCells(board)
    .filter((cell) => foulKind(board, cell) !== undefined)
    .map(pointOf);
}

/** Why a point is forbidden to Black, whoever is to move; `undefined` if it is not, or is taken. */
export function foulAt(game: Position, at: Point): Foul | undefined {
  checkPosition(game);
  checkPoint('at', at, square(game.size));
  if (game.rule !== 'renju') return undefined;
  const board = boardOf(game);
  const cell = cellOf(at);
  const kind = board[cell] === EMPTY ? foulKind(board, cell) : undefined;
  if (kind === undefined) return undefined;
  board[cell] = BLACK;
  const lines = foulLines(board, cell, kind).map((line) => line.map(pointOf));
  return { kind, at: pointOf(cell), lines };
}

/** As {@link foulAt}, for the side to move. */
export function moversFoulAt(
  game: Position & { readonly toMove: Colour },
  at: Point,
): Foul | undefined {
  return game.toMove === 'black' ? foulAt(game, at) : undefined;
}

/** The foul that a black stone would be on an empty cell. The board is left as it was found. */
export function foulKind(board: Board, cell: number): FoulKind | undefined {
  if (makesFive(board, cell)) return undefined;
  if (STEPS.some((step) => runLength(board, cell, step, BLACK) > FIVE)) return 'overline';
  let kind: FoulKind | undefined;
  board[cell] = BLACK;
  if (foursThrough(board, cell).length > 1) kind = 'double-four';
  else if (makesDoubleThree(board, cell)) kind = 'double-three';
  board[cell] = EMPTY;
  return kind;
}

function makesFive(board: Board, cell: number): boolean {
  return STEPS.some((step) => runLength(board, cell, step, BLACK) === FIVE);
}

function completesFive(board: Board, keyCell: number, step: number): boolean {
  return board[keyCell] === EMPTY && runLength(board, keyCell, step, BLACK) === FIVE;
}

function foursThrough(board: Board, cell: number): FourOrThree[] {
  const fours: FourOrThree[] = [];
  for (const step of STEPS) {
    const before = runEnd(board, cell, -step, BLACK);
    const after = runEnd(board, cell, step, BLACK);
    if (completesFive(board, before, step)) {
      fours.push({ keyCell: before, step });
      // Both ends of a straight four complete the same four stones, so it counts once.
      if (after - before === FIVE * step) continue;
    }
    if (completesFive(board, after, step)) fours.push({ keyCell: after, step });
  }
  return fours;
}

function makesStraightFour(board: Board, keyCell: number, step: number): boolean {
  if (board[keyCell] !== EMPTY || runLength(board, keyCell, step, BLACK) !== FIVE - 1) return false;
  board[keyCell] = BLACK;
  const straight =
    completesFive(board, runEnd(board, keyCell, -step, BLACK), step) &&
    completesFive(board, runEnd(board, keyCell, step, BLACK), step);
  board[keyCell] = EMPTY;
  return straight;
}

/** The cells at which a line through `cell` would become a straight four, allowed or not. */
function straightFourCells(board: Board, cell: number, step: number): number[] {
  const ends = [runEnd(board, cell, -step, BLACK), runEnd(board, cell, step, BLACK)];
  return ends.filter((keyCell) => makesStraightFour(board, keyCell, step));
}

function threesThrough(board: Board, cell: number): FourOrThree[] {
  const threes: FourOrThree[] = [];
  for (const step of STEPS) {
    // A move that makes five ends the game, so it never leaves a straight four behind.
    const keyCell = straightFourCells(board, cell, step).find(
      (end) => !makesFive(board, end) && foulKind(board, end) === undefined,
    );
    if (keyCell !== undefined) threes.push({ keyCell, step });
  }
  return threes;
}

function makesDoubleThree(board: Board, cell: number): boolean {
  // Telling a real three from a false one recurses, so it waits until two lines look like threes.
  const apparent = STEPS.filter((step) => straightFourCells(board, cell, step).length > 0);
  return apparent.length > 1 && threesThrough(board, cell).length > 1;
}

function foulLines(board: Board, cell: number, kind: FoulKind): number[][] {
  if (kind === 'overline') {
    const runs = STEPS.map((step) => runCells(board, cell, step, BLACK));
    return runs.filter((run) => run.length > FIVE);
  }
  const found = kind === 'double-four' ? foursThrough(board, cell) : threesThrough(board, cell);
  return found.map(({ keyCell, step }) =>
    runCells(board, keyCell, step, BLACK).filter((stone) => stone !== keyCell),
  );
}
