import assert from 'node:assert/strict';
import { InputError } from '@grid-games/grid-core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  createGame,
  createMouse,
  inputsForMove,
  inputsToCancel,
  play,
  playReplay,
  replayFromMoves,
} from '../index.js';
import { board } from '../testing/drawing.js';
import { anyReplay, drive, driveReplay, SEEDED } from '../testing/playing.js';

const strip = board('* . . * .');
const move = (type, x, timeMs) => ({ type, at: { x, y: 0 }, timeMs });

it('makes any move as the rules do, whatever the settings and the buttons held', () => {
  const types = fc.constantFrom('reveal', 'chord', 'flag', 'flag', 'question', 'question');
  const anyMove = fc.record({ type: types, at: fc.record({ x: fc.nat(1), y: fc.nat(1) }) });
  const holds = (replay, moves) => {
    let { game, mouse } = driveReplay(replay, replay.events);
    const { settings } = mouse;
    for (const next of moves) {
      const expected = play(game, next);
      ({ game, mouse } = drive(game, inputsForMove(mouse, game, next), mouse));
      assert.deepEqual(game, expected);
      expect(mouse).toMatchObject({ settings, held: 'nothing' });
    }
  };
  fc.assert(fc.property(anyReplay, fc.array(anyMove), holds), SEEDED);
});

it('lets go of any buttons without a move or a click', () => {
  const holds = (replay) => {
    const { game, mouse } = driveReplay(replay, replay.events);
    expect(drive(game, inputsToCancel(mouse), mouse)).toMatchObject({
      moves: [],
      mouse: { held: 'nothing', clicks: mouse.clicks },
    });
  };
  fc.assert(fc.property(anyReplay, holds), SEEDED);
});

it('turns timed moves into a replay with one click each', () => {
  const moves = [
    move('reveal', 1, 0),
    move('flag', 0, 400),
    move('chord', 1, 900),
    move('reveal', 4, 1500),
  ];
  const replay = replayFromMoves({ board: strip, player: 'Ada', moves });
  const playback = playReplay(replay);
  expect(replay.player).toBe('Ada');
  expect(playback.moves).toEqual(moves);
  expect(playback.end).toMatchObject({
    game: { status: 'won' },
    timeMs: 1500,
    clicks: { left: 2, right: 1, chord: 1, wasted: 0 },
  });
});

it('keeps a reveal of an open number wasted where a plain click would chord', () => {
  const moves = [move('reveal', 1, 0), move('flag', 0, 1), move('reveal', 1, 2)];
  const settings = { chordOnClick: true };
  const playback = playReplay(replayFromMoves({ board: strip, settings, moves }));
  expect(playback.moves).toEqual(moves.slice(0, 2));
  expect(playback.end.clicks.wasted).toBe(1);
});

it('refuses a move that the rules would refuse, and moves out of order', () => {
  const game = createGame({ board: strip });
  for (const bad of [null, move('dig', 0), move('flag', 5), move('flag', 0.5)]) {
    expect(() => inputsForMove(createMouse(), game, bad)).toThrow(InputError);
  }
  const moves = [move('flag', 0, 5), move('flag', 1, 4)];
  expect(() => replayFromMoves({ board: strip, moves })).toThrow(/Entry 2 of moves/);
});
