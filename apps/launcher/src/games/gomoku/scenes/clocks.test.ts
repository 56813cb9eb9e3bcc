import { formatSgf, parsePoint } from '@grid-games/gomoku';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { Session } from '../../../core/session.js';
import { Timeline } from '../../../core/timeline.js';
import { saveOf } from '../../../platform/storage/autosave.js';
import { reconcile } from '../../../platform/storage/copies.js';
import { thinkingTime } from '../model/clocks.js';
import { recordOfSession } from '../model/record.js';
import { rules } from '../model/rules.js';
import { setupForm } from '../model/setup-form.js';
import { Clocks } from './clocks.js';
import { playerReadouts } from './readouts.js';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);

/** A game of one minute each and two seconds a move. */
function timed(initial = {}) {
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const clock = { initialMs: 60_000, incrementMs: 2000 };
  const setup = { size: 15, rule: 'freestyle', clock, ...initial.setup };
  const session = new Session(rules, { ...initial, setup });
  const timeline = new Timeline(session);
  session.setPresent(true);
  const clocks = new Clocks(session, timeline, life.signal);
  /** Each point is played after so many seconds. */
  const play = (seconds, names) => {
    for (const name of names.split(' ')) {
      wait(seconds);
      session.play({ move: parsePoint(name, 15) });
    }
  };
  const shown = () =>
    playerReadouts(session, timeline, clocks)
      .map(({ value, warning }) => value + (warning ? '!' : ''))
      .join(' ');
  return { session, timeline, clocks, play, shown };
}

it('starts at the first stone, counts down for the side to move, and adds the increment', () => {
  const { play, shown } = timed();
  play(100, 'h8');
  expect(shown()).toBe('1:00 1:00');
  play(10, 'h9');
  wait(5);
  expect(shown()).toBe('0:55 0:52');
});

it('stands still while paused and while the page is hidden', () => {
  const { session, play, shown } = timed();
  play(0, 'h8');
  wait(10);
  session.setPaused(true);
  wait(500);
  session.setPaused(false);
  session.setPresent(false);
  wait(500);
  session.setPresent(true);
  wait(5);
  expect([shown(), session.phase]).toEqual(['1:00 0:45', 'playing']);
});

it('shows low time in tenths, and ends the game at the very moment that it runs out', () => {
  const { session, play, shown } = timed();
  play(0, 'h8');
  wait(59.9);
  expect([shown(), session.phase]).toEqual(['1:00 0:00.1!', 'playing']);
  wait(0.1);
  expect(shown()).toBe('1:00 0:00.0!');
  expect(session.ending).toMatchObject({ time: 60_000, result: { winner: 'black', onTime: true } });
  expect(formatSgf(recordOfSession(session))).toContain('RE[B+T]TM[60]OT[2 fischer]');
});

it('scores a loss on time against the computer', () => {
  const { session, play } = timed({ setup: { computer: 'first', level: 2 } });
  play(0, 'h8');
  wait(60);
  expect(session.score).toMatchObject({ category: 'freestyle:15:2', won: false, onTime: true });
});

it('keeps running while the player looks back, and then returns to the game', () => {
  const { timeline, play, shown } = timed();
  play(10, 'h8 h9 i9');
  timeline.goToStep(1);
  wait(12);
  expect(shown()).toBe('0:52 0:40');
  wait(40);
  expect([timeline.isLookingBack, timeline.state.winner]).toEqual([false, 'black']);
  timeline.goToStep(2);
  expect(shown()).toBe('1:00 0:52');
});

it('winds both clocks back with an undo, and charges nobody else for a move made again', () => {
  const { session, play, shown } = timed();
  play(10, 'h8 h9 i9');
  wait(20);
  session.undo();
  expect(shown()).toBe('1:00 0:52');
  play(30, 'i9');
  expect(shown()).toBe('0:52 0:52');
});

it('has the same times after a reload, and stays paused if it was', () => {
  const { session, play } = timed();
  play(10, 'h8 h9');
  wait(7);
  session.setPaused(true);
  const again = timed(JSON.parse(JSON.stringify(session.snapshot())));
  wait(100);
  expect([again.shown(), again.session.paused]).toEqual(['0:53 0:52', true]);
});

it('takes no time from an older copy of a game that was wound back', () => {
  const { session, play } = timed();
  play(10, 'h8 h9');
  wait(40);
  const older = saveOf('gomoku', session);
  play(0, 'i9');
  session.undo();
  expect(reconcile(saveOf('gomoku', session), [older], true).elapsed).toBe(10_000);
});

it('leaves the clocks stopped for whatever is tried after the end', () => {
  const { session, play, shown } = timed();
  play(10, 'h8 h9');
  wait(60);
  session.undo();
  play(500, 'i9 a1');
  expect([shown(), session.phase]).toEqual(['1:00 0:52', 'playing']);
});

it('gives a Swap2 player one increment for a whole turn, and keeps the time with the player', () => {
  const { session, play, shown } = timed({ setup: { opening: 'swap2' } });
  play(10, 'h8 h9 j10');
  wait(5);
  session.play({ move: { type: 'choose', choice: 'black' } });
  expect(shown()).toBe('0:42 0:57');
  wait(42);
  expect(session.state.winner).toBe('black');
});

it.each([0, 2000])(
  'leaves the computer time to fill the largest board, at +%i ms',
  (incrementMs) => {
    const [clock, overhead] = [{ initialMs: 60_000, incrementMs }, 10];
    let [left, least] = [clock.initialMs, Infinity];
    for (let move = 0; move < (22 * 22) / 2; move++) {
      left -= thinkingTime(clock, left) + overhead;
      least = Math.min(least, left);
      left += incrementMs;
    }
    expect(least).toBeGreaterThan(1000);
  },
);

it('is off by default and by link, and refuses a time out of range', () => {
  const clockOf = (choices) => setupForm.setup({ ...setupForm.defaults, ...choices }).clock;
  expect([clockOf({}), clockOf({ clock: '3+2', opponent: 'link' })]).toEqual([
    undefined,
    undefined,
  ]);
  expect(clockOf({ clock: 'custom', minutes: '7', increment: '0' })).toEqual({
    initialMs: 420_000,
    incrementMs: 0,
  });
  expect(() => clockOf({ clock: 'custom', minutes: '0' })).toThrow(/minutes/);
});
