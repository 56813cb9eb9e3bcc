import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { formatTime } from './clock.js';
import { START } from './move-log.js';
import { MAX_MOVES } from './rules.js';
import { takeSeat } from './seats.js';
import { Session } from './session.js';
import { Timeline } from './timeline.js';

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

function spell(letters, rules = {}) {
  const session = new Session({ ...spelling, ...rules }, { setup: null });
  session.setPresent(true);
  for (const letter of letters) session.play(letter);
  return session;
}

const personAt = (parity) => (word) => (word.length % 2 === parity ? 'person' : 'computer');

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
    const session = spell('a'.repeat(20), { play, seatToMove: personAt(0) });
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
    const session = spell('abcd', { seatToMove: personAt(1) });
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
    const revived = new Session(spelling, JSON.parse(JSON.stringify(session.snapshot())));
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
    expect(() => new Session(spelling, { setup: null, ...log })).toThrow();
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

  it('stands still until every suspension has ended, and saves none as a pause', () => {
    const [session, lives] = [spell('a'), [new AbortController(), new AbortController()]];
    for (const { signal } of lives) session.suspend(signal);
    expect(session.snapshot().paused).toBe(false);
    const readings = lives.map((life) => {
      life.abort();
      vi.advanceTimersByTime(10);
      return session.elapsed;
    });
    expect(readings).toEqual([0, 10]);
  });

  it('shows the time of each move in a shared game that is over, until the player makes one', () => {
    const entries = [...'ab.'].map((move, at) => ({ move, parent: at - 1, time: at * 100 }));
    const session = new Session(spelling, {
      setup: null,
      entries,
      cursor: 2,
      tip: 2,
      shared: true,
    });
    session.setPresent(true);
    const readings = [() => session.undo(), () => session.redo(), () => session.play('c', 1)].map(
      (step) => {
        step();
        vi.advanceTimersByTime(10);
        return session.elapsed;
      },
    );
    expect(readings).toEqual([100, 200, 110]);
  });

  it('is written in minutes and hours', () => {
    expect([999, 61_000, 3_600_000].map(formatTime)).toEqual(['0:00', '1:01', '1:00:00']);
  });
});

it('hands on a score at each ending, and one after an undo is assisted', () => {
  const count = vi.fn();
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const session = spell('a');
  session.setPresent(true);
  session.on('finished', count);
  session.play('.');
  expect(session.score).toEqual(count.mock.calls[0][0]);
  session.undo();
  expect(session.ending).toMatchObject({ assisted: false });
  session.redo();
  expect(session.score.assisted).toBe(false);
  session.undo();
  session.play('b');
  vi.advanceTimersByTime(5);
  session.play('.');
  expect(count.mock.calls.map(([score]) => score.assisted)).toEqual([false, true]);
  expect(session.score.assisted).toBe(true);
});

it('tells a move from an undo, and an ending from both', () => {
  const session = spell('a');
  const heard = [];
  for (const name of ['moved', 'navigated', 'finished']) session.on(name, () => heard.push(name));
  session.play('.');
  session.undo();
  session.redo();
  expect(heard).toEqual(['moved', 'finished', 'navigated', 'navigated']);
});

describe('a timeline', () => {
  it('looks back, and along a variation, without changing the game', () => {
    const session = spell('cat', { variations: true });
    session.play('o', 0);
    session.play('.');
    const revived = new Session(spelling, { ...session.snapshot(), assisted: false });
    const [before, changed] = [revived.snapshot(), vi.fn()];
    revived.on('changed', changed);
    const timeline = new Timeline(revived);
    const seen = [
      () => timeline.goToStep(-Infinity),
      () => timeline.goTo(1),
      () => timeline.goToStep(Infinity),
      () => timeline.goToStep(1),
      () => timeline.goToStep(2),
      () => timeline.backToGame(),
    ].map((look) => (look(), timeline.state));
    expect(seen).toEqual(['', 'ca', 'cat', 'c', 'ca', 'co.']);
    expect([revived.snapshot(), changed.mock.calls]).toEqual([before, []]);
  });

  it('follows a move from where it stands, and stays put for any other', () => {
    const session = spell('cat', { variations: true });
    const timeline = new Timeline(session);
    timeline.goToStep(1);
    session.play('s');
    expect([timeline.state, timeline.lastStep]).toEqual(['c', 4]);
    session.play('u', timeline.node);
    expect([timeline.state, timeline.isLookingBack, session.assisted]).toEqual(['cu', false, true]);
  });
});

describe('a seat', () => {
  function seated(letters) {
    const session = spell(letters, { variations: true, seatToMove: personAt(0) });
    const asked = [];
    const choose = (word) => new Promise((answer, fail) => asked.push({ word, answer, fail }));
    const seat = takeSeat(session, 'computer', choose, new AbortController().signal);
    return { session, seat, asked };
  }
  const settled = () => new Promise((done) => setTimeout(done));

  it('is asked when it is to move, also in a game that was saved so', async () => {
    const { session, seat, asked } = seated('a');
    expect(seat.isThinking).toBe(true);
    asked[0].answer('b');
    await settled();
    expect([session.state, seat.isThinking, asked.length]).toEqual(['ab', false, 1]);
  });

  it('lands no late answer, and is asked again about the same move', async () => {
    const { session, asked } = seated('a');
    session.undo();
    session.play('a');
    asked[0].answer('x');
    asked[1].answer('b');
    await settled();
    expect(session.log.entries.map(({ move }) => move)).toEqual(['a', 'b']);
  });

  it('says why it failed, and can be asked again', async () => {
    const { seat, asked } = seated('a');
    asked[0].answer('!');
    await settled();
    expect([seat.failure.message, seat.isThinking]).toEqual(['forbidden', false]);
    seat.askAgain();
    expect([seat.isThinking, asked.length]).toEqual([true, 2]);
  });
});
