import { expect, it } from 'vitest';
import { checkLine } from '../testing/win-checker.js';
import { createGame, play } from '../index.js';
import { playAll } from '../testing/positions.js';
import { coach } from './testing/coach.js';

const empty = createGame({ size: 15, rule: 'freestyle' });
const NODES = { nodes: 2000 };

it('has a line for each proven win that was let go, whichever search proved it', () => {
  const moves = 'h8 i9 i7 g9 h9 h10 j8 g8 i11 g10 g7 h7 f10 i10 j10 g11 g12 f9 e8 i12';
  const game = playAll(empty, moves);
  const { winChances, mistakes } = coach.review(game, NODES);
  const missed = mistakes.filter(
    ({ index, colour }) => winChances[index] === Number(colour === 'black'),
  );
  expect(missed.length).toBeGreaterThan(1);
  for (const { index, missedWin } of missed) {
    checkLine(game.moves.slice(0, index).reduce(play, empty), missedWin);
  }
});
