import { createRandom, samePoint } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { pointOf } from '../board.js';
import { rules } from '../index.js';
import { scattered } from '../testing/positions.js';
import { VcfSearch } from './vcf-search.js';
import { createEngine } from './engine.js';
import { PatternBoard } from './pattern-board.js';
import { createPatternTables, MAKES_FIVE, MAKES_FOUR } from './patterns.js';
import { UNTHREATENED, forkWinLength, listDefences, listEmpties, situationOf } from './tactics.js';

function allowedCells(board) {
  const list = new Int32Array(512);
  const cells = [...list.subarray(0, listEmpties(board, list))];
  return cells.filter((cell) => !board.isForbidden(board.mover, cell));
}

function after(board, cell, look) {
  board.makeMove(cell);
  const seen = look();
  board.unmakeMove();
  return seen;
}

/** Whether the mover makes five within so many stones. It trusts only the board's fours and fives. */
function winsWithin(board, stones) {
  if (board.count(board.mover, MAKES_FIVE) > 0) return true;
  if (stones < 3) return false;
  return movesOf(board).some(
    (cell) =>
      (stones > 3 || board.threatAt(board.mover, cell) >= MAKES_FOUR) &&
      after(board, cell, () => losesWithin(board, stones - 1)),
  );
}

function losesWithin(board, stones) {
  if (board.count(board.mover, MAKES_FIVE) > 0 || board.emptyCount === 0) return false;
  return movesOf(board).every((cell) => after(board, cell, () => winsWithin(board, stones - 1)));
}

/** Every allowed move, or only the blocks if there is a five to block. */
function movesOf(board) {
  const opponent = board.mover ^ 1;
  const mustBlock = board.count(opponent, MAKES_FIVE) > 0;
  return allowedCells(board).filter(
    (cell) => !mustBlock || board.threatAt(opponent, cell) === MAKES_FIVE,
  );
}

describe.each(rules)('under the %s rule', (rule) => {
  const tables = createPatternTables(rule);

  /** Small random positions in which neither side has a four on the board. */
  function* positions(count, size, density) {
    const random = createRandom(rule);
    for (let round = 0; round < count; round++) {
      const toMove = round % 2 === 0 ? 'black' : 'white';
      const game = scattered(random, { size, rule, black: density, white: density, toMove });
      const board = new PatternBoard(tables, game, toMove);
      if (board.count(0, MAKES_FIVE) + board.count(1, MAKES_FIVE) === 0) yield { game, board };
    }
  }

  it('a fork wins against every defence', () => {
    const lengths = new Set();
    for (const { board } of positions(300, 8, 0.13)) {
      const length = forkWinLength(board);
      lengths.add(length);
      if (length > 0) expect(winsWithin(board, length)).toBe(true);
    }
    expect(lengths).toEqual(new Set([0, 3, 5]));
  });

  it('every move that is not listed as a defence loses', () => {
    const situations = new Set();
    const list = new Int32Array(512);
    for (const { board } of positions(150, 8, 0.13)) {
      const situation = situationOf(board);
      situations.add(situation);
      if (situation === UNTHREATENED) continue;
      const defences = list.subarray(0, listDefences(board, situation, list));
      expect(new Set(defences).size).toBe(defences.length);
      const others = allowedCells(board).filter((cell) => !defences.includes(cell));
      const holding = others.filter((cell) => after(board, cell, () => forkWinLength(board) === 0));
      expect(holding.filter((cell) => !after(board, cell, () => winsWithin(board, 5)))).toEqual([]);
    }
    expect(situations.size).toBe(3);
  });

  it('the first four of a VCF keeps the win, and shortens it', () => {
    let wins = 0;
    for (const { board } of positions(600, 8, 0.17)) {
      const vcf = new VcfSearch(board);
      const length = forkWinLength(board) > 0 ? 0 : vcf.winLength(100);
      if (length === 0 || length > 7) continue;
      wins++;
      expect(after(board, vcf.move, () => losesWithin(board, length - 1))).toBe(true);
    }
    expect(wins).toBeGreaterThan(2);
  });

  it('a short outcome that the engine announces holds against every move', () => {
    const engine = createEngine({ tableMb: 1 });
    const seen = new Set();
    for (const { game, board } of positions(120, 7, 0.17)) {
      const { outcome, move } = engine.search(game, { nodes: 1000 });
      if (outcome === undefined || outcome.stones > 6) continue;
      const isWin = outcome.winner === game.toMove;
      seen.add(isWin);
      const cell = allowedCells(board).find((cell) => samePoint(pointOf(cell), move));
      const holds = isWin
        ? after(board, cell, () => losesWithin(board, outcome.stones - 1))
        : losesWithin(board, outcome.stones);
      expect(holds).toBe(true);
    }
    expect(seen.size).toBe(2);
  });
});
