import { InputError } from '@grid-games/grid-core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { frameAfter, frameAt, playReplay, pressedCells } from '../index.js';
import { board, seen } from '../testing/drawing.js';
import { anyReplay, driveReplay, SEEDED, thrownBy, timed } from '../testing/playing.js';

const strip = board('* . . * .');
const events = timed('1,0 L l 0,0 R 1,0 L l r 4,0 L l 0,0 L l');
const playback = playReplay({ board: strip, events });
const row = (frame) => seen(frame.game)[0].join(' ');

it('gives timed moves, and stops at the win', () => {
  expect(playback.moves).toEqual([
    { type: 'reveal', at: { x: 1, y: 0 }, timeMs: 200 },
    { type: 'flag', at: { x: 0, y: 0 }, timeMs: 400 },
    { type: 'chord', at: { x: 1, y: 0 }, timeMs: 700 },
    { type: 'reveal', at: { x: 4, y: 0 }, timeMs: 1100 },
  ]);
  expect(playback.end).toMatchObject({ game: { status: 'won' }, timeMs: 1100, movesMade: 4 });
  expect(frameAt(playback, Infinity)).toEqual(playback.end);
});

it('stops at a loss, or else at the last event', () => {
  const endOf = (text) => playReplay({ board: strip, events: timed(text) }).end;
  expect(endOf('0,0 L l 1,0')).toMatchObject({ game: { status: 'lost' }, timeMs: 200 });
  expect(endOf('1,0 L l 2,0')).toMatchObject({ game: { status: 'playing' }, timeMs: 300 });
  expect(playReplay({ board: strip, events: [] }).end).toMatchObject({ timeMs: 0, movesMade: 0 });
});

it('shows the pointer and the pressed cells between events', () => {
  const frame = frameAt(structuredClone(playback), 650);
  expect(row(frame)).toBe('F 1 . . .');
  expect(frame).toMatchObject({
    timeMs: 650,
    movesMade: 2,
    pointer: { x: 1.5, y: 0.5 },
    pressed: [{ x: 2, y: 0 }],
  });
  expect(frameAt(playback, -1)).toMatchObject({ timeMs: 0, pointer: undefined });
});

it('steps through moves that share a time', () => {
  const instant = playReplay({
    board: strip,
    events: events.map((event) => ({ ...event, timeMs: 0 })),
  });
  expect([0, 1, 2, 3, 4].map((moves) => row(frameAfter(instant, moves)))).toEqual([
    '. . . . .',
    '. 1 . . .',
    'F 1 . . .',
    'F 1 1 . .',
    'F 1 1 F 1',
  ]);
});

function expectFrameAsPlayed(replay, played, timeMs) {
  const past = replay.events.filter((event) => event.timeMs <= Math.min(timeMs, played.end.timeMs));
  const { game, mouse, moves } = driveReplay(replay, past);
  expect(frameAt(played, timeMs)).toMatchObject({
    game,
    clicks: mouse.clicks,
    pointer: mouse.pointer,
    pressed: pressedCells(mouse, game),
    movesMade: moves.length,
  });
}

it('scrubs to the frame that playing from the start gives', () => {
  const holds = (replay, timeMs) => expectFrameAsPlayed(replay, playReplay(replay), timeMs);
  fc.assert(fc.property(anyReplay, fc.nat(6000), holds), SEEDED);
});

it('scrubs a long replay from a bounded number of stored games', () => {
  const replay = { board: strip, events: timed('0,0 R r 2,0 R r M 3,0 m 4,0 R r '.repeat(250)) };
  const played = playReplay(replay);
  expect(played.reel.keyframes.length).toBeLessThanOrEqual(257);
  for (let timeMs = 0; timeMs < 310_000; timeMs += 10_130)
    expectFrameAsPlayed(replay, played, timeMs);
});

it('refuses what is not a replay, a time or a move of it', () => {
  for (const call of [
    () => playReplay(undefined),
    () => playReplay({ events }),
    () => playReplay({ board: strip, events: [null] }),
    () => playReplay({ board: strip, events: [{ ...events[0], timeMs: NaN }] }),
    () => playReplay({ board: strip, events: new Array(2e9) }),
    () => frameAt(playback, NaN),
    () => frameAt({ board: strip, events }, 0),
    () => frameAfter(playback, 5),
  ]) {
    expect(call).toThrow(InputError);
  }
  expect(thrownBy(() => playReplay({ board: strip, events: events.toReversed() }))).toMatchObject({
    code: 'time-runs-back',
    details: { move: 2, value: 1300, min: 1400 },
  });
});
