import { expect, it } from 'vitest';
import { createCoach, createEngine, listPuzzles } from '../engine.js';
import { createGame } from '../index.js';
import { names, playAll } from '../testing/positions.js';

const coach = createCoach(createEngine({ tableMb: 1 }));
const empty = createGame({ size: 15, rule: 'freestyle' });

it('starts a forced win, and counts its stones', () => {
  const { move, winIn } = coach.hint(playAll(empty, 'h8 a1 i8 a3 j8 a5'));
  expect([names([move]), winIn]).toEqual([expect.stringMatching(/^[gk]8$/), 2]);
});

it("keeps to a puzzle's length, and finds a longer win where there is none so short", () => {
  const [{ game, moves }] = listPuzzles();
  expect(coach.hint(game, { maxMoves: moves }).winIn).toBe(moves);
  expect(coach.hint(game, { maxMoves: 1 }).winIn).toBeGreaterThanOrEqual(moves);
});

it('gives the best move where it finds no win', () => {
  const { move, winIn } = coach.hint(playAll(empty, 'h8 g8 i8 a1 j8 a3 k8'), { nodes: 1 });
  expect([names([move]), winIn]).toEqual(['l8', undefined]);
});

it('makes a Swap2 choice', () => {
  const offer = playAll(createGame({ size: 15, rule: 'standard', opening: 'swap2' }), 'h8 a1 h9');
  expect(coach.hint(offer, { timeMs: 20 }).move.type).toBe('choose');
});
