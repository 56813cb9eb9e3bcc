import { InputError, neighbours, samePoint } from '@grid-games/grid-core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  boardFigures,
  cellAt,
  createGame,
  createMouse,
  gameFigures,
  levels,
  play,
  playReplay,
} from '../index.js';
import { board } from '../testing/drawing.js';
import { anyBoard, SEEDED, thrownBy, timed } from '../testing/playing.js';

/** 3BV and ZiNi by their definitions, found by playing the board under the real rules. */
function slowFigures(layout) {
  const { width, height } = layout;
  const byColumns = Array.from({ length: width * height }, (_, index) => ({
    x: Math.floor(index / height),
    y: index % height,
  }));
  const block = (at) => [at, ...neighbours(layout, at, { diagonal: true })];
  const isMine = (at) => layout.mines.some((mine) => samePoint(mine, at));
  const isZero = (at) => !block(at).some(isMine);
  const safe = byColumns.filter((at) => !isMine(at));
  const needed = safe.filter((at) => isZero(at) || !block(at).some(isZero));
  const fresh = createGame({ board: layout });
  // Two cells are the same piece of 3BV when a click on either opens the same cells.
  const pieces = new Map(
    needed.map((at) => [String([at.x, at.y]), String(play(fresh, { type: 'reveal', at }).cells)]),
  );

  let game = fresh;
  let zini = 0;
  const isCovered = (at) => cellAt(game, at) === 'covered';
  const click = (type, at) => {
    game = play(game, { type, at });
    zini++;
  };
  const premium = (at) => {
    const covered = block(at).filter(isCovered);
    const unsolved = new Set(covered.flatMap(({ x, y }) => pieces.get(String([x, y])) ?? []));
    return unsolved.size - covered.filter(isMine).length - 1 - Number(isCovered(at));
  };
  while (game.status !== 'won') {
    const premiums = safe.map(premium);
    const top = Math.max(...premiums);
    const best = top < 0 ? needed.find(isCovered) : safe[premiums.indexOf(top)];
    const mines = block(best).filter(isMine).filter(isCovered);
    if (isCovered(best)) click('reveal', best);
    if (top < 0) continue;
    for (const mine of mines) click('flag', mine);
    click('chord', best);
  }
  return { bbbv: new Set(pieces.values()).size, zini };
}

describe('a board', () => {
  it('counts an opening once, with the numbers on its border', () => {
    const corner = board(`
      . . .
      . . .
      . . *`);
    expect(boardFigures(corner)).toEqual({ bbbv: 1, openings: 1, islands: 0, zini: 1 });
  });

  it('joins zeros, and numbers, that touch only at a corner', () => {
    const zeros = board(`
      . . . *
      . . . .
      . . . .
      * . . .`);
    expect(boardFigures(zeros)).toMatchObject({ bbbv: 1, openings: 1 });
    expect(boardFigures(board('. *\n* .'))).toMatchObject({ bbbv: 2, islands: 1 });
  });

  it('tells openings and islands apart', () => {
    const strip = board('. . * . * . . . * .');
    expect(boardFigures(strip)).toEqual({ bbbv: 4, openings: 2, islands: 2, zini: 4 });
  });

  it('saves clicks by chording round a lone mine', () => {
    const ring = board(`
      . . .
      . * .
      . . .`);
    expect(boardFigures(ring)).toEqual({ bbbv: 8, openings: 0, islands: 1, zini: 5 });
  });

  it('agrees with the definitions, played out', () => {
    const holds = (layout) => {
      expect(boardFigures(layout)).toMatchObject(slowFigures(layout));
    };
    fc.assert(fc.property(anyBoard(9), holds), { ...SEEDED, numRuns: 150 });
  });
});

describe('a played game', () => {
  const strip = board('. . . * . * .');
  const figuresAfter = (text) => gameFigures(playReplay({ board: strip, events: timed(text) }).end);

  it('counts wasted clicks against efficiency', () => {
    expect(figuresAfter('0,0 L l L l 4,0 L l 6,0 L l')).toEqual({
      ...boardFigures(strip),
      timeMs: 1000,
      solvedBbbv: 3,
      bbbvPerSecond: 3,
      clicks: { left: 4, right: 0, chord: 0, wasted: 1, total: 4 },
      efficiency: 0.75,
    });
  });

  it('credits a lost game with what it solved', () => {
    expect(figuresAfter('4,0 L l 3,0 L l')).toMatchObject({
      bbbv: 3,
      solvedBbbv: 1,
      bbbvPerSecond: 2,
      efficiency: 0.5,
    });
  });

  it('does not credit an opening until its whole border is open', () => {
    expect(figuresAfter('2,0 R r 0,0 L l').solvedBbbv).toBe(0);
    expect(figuresAfter('2,0 R r 0,0 L l 2,0 R r L l').solvedBbbv).toBe(1);
  });

  it('has no rates before there is time or a click to divide by', () => {
    expect(figuresAfter('0,0')).toMatchObject({ bbbvPerSecond: undefined, efficiency: undefined });
  });

  it('refuses a game with no mines yet, and impossible counts', () => {
    const played = { game: createGame({ board: strip }), timeMs: 0, clicks: createMouse().clicks };
    const game = createGame({ ...levels.beginner, seed: 1 });
    expect(thrownBy(() => gameFigures({ ...played, game })).code).toBe('mines-not-laid');
    for (const bad of [{ timeMs: NaN }, { timeMs: -1 }, { clicks: { left: 1 } }, { game: strip }]) {
      expect(() => gameFigures({ ...played, ...bad })).toThrow(InputError);
    }
  });
});
