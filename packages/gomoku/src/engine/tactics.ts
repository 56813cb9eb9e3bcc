import { FIVE, STEPS } from '../board.js';
import type { PatternBoard } from './pattern-board.js';
import {
  MAKES_DOUBLE_THREE,
  MAKES_FOUR,
  MAKES_FOUR_THREE,
  MAKES_WINNING_FOUR,
  shapeIn,
} from './patterns.js';
import { FOUR, OPEN_THREE, THREE } from './shapes.js';
import { NO_CELL } from './threat-sets.js';

/** The mover's situation when neither side has a four on the board: what the other threatens. */
export const UNTHREATENED = 0;
/** An open four or two fours. */
export const FACING_THREE = 1;
/** A four-three or a double three that the mover has no four to disturb. */
export const FACING_FORK = 2;
export const SITUATIONS = 3;

/** The bit of each shape in a pattern that is set from a three upward. */
const ANY_THREE = 0x8888;

/** Whether a side has a cell on which it would make a four. */
function hasFours(board: PatternBoard, side: number): boolean {
  const forks = board.count(side, MAKES_FOUR_THREE) + board.count(side, MAKES_WINNING_FOUR);
  return forks + board.count(side, MAKES_FOUR) > 0;
}

/** In how many stones the mover wins by a fork, or 0. Neither side may have a four on the board. */
export function forkWinLength(board: PatternBoard): number {
  const { mover } = board;
  if (board.count(mover, MAKES_WINNING_FOUR) > 0) return 3;
  const forks = board.count(mover, MAKES_FOUR_THREE) + board.count(mover, MAKES_DOUBLE_THREE);
  return forks > 0 && winningFork(board, mover) !== NO_CELL ? 5 : 0;
}

export function situationOf(board: PatternBoard): number {
  const opponent = board.mover ^ 1;
  if (board.count(opponent, MAKES_WINNING_FOUR) > 0) return FACING_THREE;
  return winningFork(board, opponent) === NO_CELL ? UNTHREATENED : FACING_FORK;
}

/**
 * Lists every move that does not lose at once in a situation other than `UNTHREATENED`, and returns
 * their number. Some may lose all the same, or be forbidden.
 */
export function listDefences(board: PatternBoard, situation: number, list: Int32Array): number {
  const { mover } = board;
  const opponent = mover ^ 1;
  let count = board.collect(mover, MAKES_WINNING_FOUR, list, 0);
  count = board.collect(mover, MAKES_FOUR_THREE, list, count);
  count = board.collect(mover, MAKES_FOUR, list, count);
  if (situation === FACING_THREE) return addThreeBlocks(board, list, count);
  const fork = winningFork(board, opponent);
  count = addBlocks(board, fork, list, count);
  return board.threatAt(opponent, fork) === MAKES_FOUR_THREE
    ? addCounterThrees(board, blockOfFour(board, opponent, fork), list, count)
    : addAllThrees(board, list, count);
}

/** A four-three or a double three of this side that no four of the other can interrupt. */
function winningFork(board: PatternBoard, side: number): number {
  const fourThree = board.find(side, MAKES_FOUR_THREE);
  if (fourThree !== NO_CELL) {
    // A shape from a four upward has its two high bits set.
    const block = board.patternAt(side ^ 1, blockOfFour(board, side, fourThree));
    return (block & (block << 1) & ANY_THREE) === 0 ? fourThree : NO_CELL;
  }
  if (board.count(side, MAKES_DOUBLE_THREE) === 0 || hasFours(board, side ^ 1)) return NO_CELL;
  return board.find(side, MAKES_DOUBLE_THREE);
}

/** Where the single four that a side can make on `cell` would have to be blocked. */
function blockOfFour(board: PatternBoard, side: number, cell: number): number {
  const pattern = board.patternAt(side, cell);
  let direction = 0;
  while (shapeIn(pattern, direction) !== FOUR) direction++;
  const step = STEPS[direction]!;
  for (let distance = 1 - FIVE; distance < FIVE; distance++) {
    const other = cell + distance * step;
    if (distance === 0 || shapeIn(board.patternAt(side, other), direction) < FOUR) continue;
    if (board.threatIfBlocked(side, cell, direction, distance) < MAKES_FOUR) return other;
  }
  return NO_CELL;
}

/** Adds the cells that spoil every open four and double four of the opponent's. */
function addThreeBlocks(board: PatternBoard, list: Int32Array, start: number): number {
  const opponent = board.mover ^ 1;
  const end = addBlocks(board, board.find(opponent, MAKES_WINNING_FOUR), list, start);
  const threatsEnd = board.collect(opponent, MAKES_WINNING_FOUR, list, end);
  let count = start;
  for (let index = start; index < end; index++) {
    const cell = list[index]!;
    let threat = end;
    while (threat < threatsEnd && blocks(board, cell, list[threat]!)) threat++;
    if (threat === threatsEnd) list[count++] = cell;
  }
  return count;
}

function blocks(board: PatternBoard, cell: number, threat: number): boolean {
  if (cell === threat) return true;
  const rows = (cell >> 5) - (threat >> 5);
  const columns = (cell & 31) - (threat & 31);
  const distance = rows === 0 ? columns : rows;
  if (Math.abs(distance) >= FIVE) return false;
  const direction = rows === 0 ? 0 : columns === 0 ? 1 : rows === columns ? 2 : 3;
  if (direction === 3 && rows !== -columns) return false;
  return board.threatIfBlocked(board.mover ^ 1, threat, direction, distance) < MAKES_WINNING_FOUR;
}

/** Adds the cell of a threat of the opponent's, and each cell that would make it a lesser one. */
function addBlocks(board: PatternBoard, cell: number, list: Int32Array, start: number): number {
  const opponent = board.mover ^ 1;
  const pattern = board.patternAt(opponent, cell);
  const threat = board.threatAt(opponent, cell);
  let count = addOnce(list, start, cell);
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(pattern, direction) < OPEN_THREE) continue;
    const step = STEPS[direction]!;
    for (let distance = 1 - FIVE; distance < FIVE; distance++) {
      const other = cell + distance * step;
      if (distance === 0 || !board.isEmpty(other)) continue;
      if (board.threatIfBlocked(opponent, cell, direction, distance) === threat) continue;
      count = addOnce(list, count, other);
    }
  }
  return count;
}

/** Adds the moves after which a stone of the mover's on `block` might make a four. */
function addCounterThrees(
  board: PatternBoard,
  block: number,
  list: Int32Array,
  start: number,
): number {
  const { mover } = board;
  const pattern = board.patternAt(mover, block);
  let count = start;
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(pattern, direction) < THREE) continue;
    const step = STEPS[direction]!;
    for (let other = block - 4 * step; other <= block + 4 * step; other += step) {
      if (shapeIn(board.patternAt(mover, other), direction) < THREE) continue;
      count = addOnce(list, count, other);
    }
  }
  return count;
}

/** Adds the moves that give the mover a four to play. */
function addAllThrees(board: PatternBoard, list: Int32Array, start: number): number {
  const { mover } = board;
  let count = start;
  for (let row = FIVE; row < FIVE + board.size; row++) {
    for (let cell = row * 32 + FIVE; cell < row * 32 + FIVE + board.size; cell++) {
      if ((board.patternAt(mover, cell) & ANY_THREE) !== 0) count = addOnce(list, count, cell);
    }
  }
  return count;
}

function addOnce(list: Int32Array, count: number, cell: number): number {
  for (let index = 0; index < count; index++) if (list[index] === cell) return count;
  list[count] = cell;
  return count + 1;
}

/** Lists every empty cell, and returns their number. */
export function listEmpties(board: PatternBoard, list: Int32Array): number {
  return listByDistance(board, false, list, listByDistance(board, true, list, 0));
}

/**
 * Adds the empty cells that are, or are not, within two lines of a stone, and returns the new
 * count. It runs inside the search, where grid-core's `neighbours` is too slow (`pnpm bench:lines`).
 */
export function listByDistance(
  board: PatternBoard,
  near: boolean,
  list: Int32Array,
  start: number,
): number {
  let count = start;
  let twoAbove = 0;
  let above = 0;
  let level = board.stonesInRow(FIVE);
  let below = board.stonesInRow(FIVE + 1);
  for (let row = FIVE; row < FIVE + board.size; row++) {
    const twoBelow = board.stonesInRow(row + 2);
    const columns = twoAbove | above | level | below | twoBelow;
    const reached = columns | (columns << 1) | (columns << 2) | (columns >> 1) | (columns >> 2);
    let open = board.emptiesInRow(row) & (near ? reached : ~reached);
    for (; open !== 0; open &= open - 1)
      list[count++] = (row << 5) | (31 - Math.clz32(open & -open));
    twoAbove = above;
    above = level;
    level = below;
    below = twoBelow;
  }
  return count;
}
