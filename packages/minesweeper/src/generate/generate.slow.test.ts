import { describe, expect, it } from 'vitest';
import { createGame, generateBoard, levels, play } from '../index.js';

const reveal = (game, at) => play(game, { type: 'reveal', at });

describe('a no-guess board', () => {
  it('spreads dense mines evenly, and leaves most of the board to be worked out', () => {
    const setup = { ...levels.expert, mines: 170, start: { x: 3, y: 8 }, noGuess: true };
    const boards = Array.from({ length: 20 }, (_, seed) => generateBoard({ ...setup, seed }));
    const mines = boards.flatMap((made) => made.mines);
    const inFarThird = mines.filter(({ x }) => x >= 20).length / mines.length;
    expect(Math.abs(inFarThird - 1 / 3)).toBeLessThan(0.04);
    for (const made of boards) {
      expect(reveal(createGame({ board: made }), made.start).safeLeft).toBeGreaterThan(230);
    }
  });
});
