import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { MAX_MOVES } from '../platform/storage/formats.js';
import { formatTime } from './clock.js';
import { START } from './move-log.js';
import { Session } from './session.js';

/** A game of spelling: each move adds a letter, and a full stop ends it. */
const spelling = {
  start: () => '',
  play(word, letter) {
    if (letter === '!') throw new Error('forbidden');
    return word + letter;
  },
  phase: (word) => (word.endsWith('.') ? 'over' : word === '' ? 'ready' : 'playing'),
  result: () => ({ category: 'words', won: true }),
};

function spell(letters, rules = {}, count = () => false) {
  const session = new Session({ ...spelling, ...rules }, { setup: null }, count);
  session.setPresent(true);
  for (const letter of letters) session.play(letter);
  return session;
}

describe('the log', () => {
  it('ignores moves once it is full, until one is undone', () => {
    const counting = { start: () => 0, play: (count) => count + 1, phase: () => 'playing' };
    const session = spell('a'.repeat(MAX_MOVES), counting);
    expect([session.isFull, session.play('b')]).toEqual([true, false]);
    session.undo();
    expect(session.play('b')).toBe(true);
  });

  it('takes in neither an ignored nor a forbidden move', () => {
    const session = spell('a');
    expect(session.play('')).toBe(false);
    expect(() => session.play('!')).toThrow();
    expect(session.log.entries).toHaveLength(1);
  });

  it('replays nothing to tell whether the latest move can be undone', () => {
    const play = vi.fn(spelling.play);
    const session = spell('a'.repeat(20), { play, awaitsPlayer: (word) => word.length % 2 === 0 });
    expect(session.canUndo).toBe(true);
    expect(play).toHaveBeenCalledTimes(20);
  });

  it('replaces undone moves, far beyond one checkpoint', () => {
    const session = spell('a'.repeat(100));
    session.goTo(9);
    for (const letter of 'b'.repeat(90)) session.play(letter);
    session.goTo(69);
    expect(session.state).toBe('a'.repeat(10) + 'b'.repeat(60));
    expect(session.log.entries).toHaveLength(100);
  });

  it('keeps undone moves as variations, and redoes along the last line visited', () => {
    const session = spell('cat', { variations: true });
    session.goTo(0);
    session.play('o');
    session.undo();
    session.redo();
    expect(session.state).toBe('co');
    session.undo();
    session.play('a');
    session.redo();
    expect([session.state, session.log.entries.length]).toEqual(['cat', 4]);
  });

  it('undoes and redoes whole turns', () => {
    const session = spell('abcd', { awaitsPlayer: (word) => word.length % 2 === 1 });
    session.undo();
    session.undo();
    expect([session.state, session.canUndo]).toEqual(['a', false]);
    session.redo();
    expect(session.state).toBe('abc');
  });

  it('comes back from JSON with its cursor and its line', () => {
    const session = spell('cat', { variations: true });
    session.goTo(START);
    session.play('d');
    session.undo();
    const revived = new Session(
      spelling,
      JSON.parse(JSON.stringify(session.snapshot())),
      () => false,
    );
    revived.redo();
    expect(revived.state).toBe('d');
  });

  it.each([
    { entries: [{ parent: 0, move: 'a' }] },
    { entries: [{ parent: -1, move: 'a' }], cursor: 5 },
    { entries: [{ parent: -1, move: 'a' }], tip: -7 },
    {
      entries: [
        { parent: -1, move: 'a' },
        { parent: -1, move: '!' },
      ],
    },
  ])('refuses %j', (log) => {
    expect(() => new Session(spelling, { setup: null, ...log }, () => false)).toThrow();
  });
});

describe('the clock', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  it('runs from the first move to the last, but not while paused or away', () => {
    const session = spell('');
    const steps = [
      () => {},
      () => session.play('a'),
      () => session.setPaused(true),
      () => session.setPaused(false),
      () => session.setPresent(false),
      () => session.setPresent(true),
      () => session.play('.'),
    ];
    const readings = steps.map((step) => {
      step();
      vi.advanceTimersByTime(10);
      return session.elapsed;
    });
    expect(readings).toEqual([0, 10, 10, 20, 20, 30, 30]);
  });

  it('is written in minutes and hours', () => {
    expect([999, 61_000, 3_600_000].map(formatTime)).toEqual(['0:00', '1:01', '1:00:00']);
  });
});

it('hands on a score at each ending, and one after an undo is assisted', () => {
  const count = vi.fn(({ assisted }) => !assisted);
  const session = spell('a.', {}, count);
  expect(session.setBestTime).toBe(true);
  session.undo();
  session.play('.');
  expect(count.mock.calls.map(([score]) => score.assisted)).toEqual([false, true]);
  expect(session.setBestTime).toBe(false);
});
