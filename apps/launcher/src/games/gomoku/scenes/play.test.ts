import { parsePoint, parseRecord } from '@grid-games/gomoku';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Session } from '../../../core/session.js';
import { Timeline } from '../../../core/timeline.js';
import { gameOfRecord } from '../model/record.js';
import { rules } from '../model/rules.js';
import { Coach } from './coach.js';
import { PlayScene } from './play.js';
import { ThreatGuide } from './threat-guide.js';

/** The scene of a game whose moves are made by naming their points, or the button to press. */
function sceneOf(initial) {
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const setup = { size: 15, rule: 'freestyle', ...initial.setup };
  const session = new Session(rules, { ...initial, setup });
  const timeline = new Timeline(session);
  const coach = new Coach(session, timeline, life.signal);
  const aiming = { forgetTouch() {} };
  const guide = new ThreatGuide(session, timeline, life.signal);
  const scene = new PlayScene({ session, timeline, coach, guide, aiming }, life.signal);
  const place = (names) => {
    for (const name of names.split(' ')) scene.place(parsePoint(name, setup.size));
    const { headline, message } = scene.status();
    return headline ? `${headline}: ${message}` : message;
  };
  const press = (name) => {
    scene
      .status()
      .actions.find(({ label }) => label === name)
      .run();
    return scene.status().message;
  };
  session.setPresent(true);
  return { session, timeline, scene, place, press };
}

it.each([
  ['freestyle', 'Black wins'],
  ['standard', 'White to move'],
])('after a %s overline says "%s"', (rule, words) => {
  expect(sceneOf({ setup: { rule } }).place('c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8')).toContain(words);
});

it('can be left for the game, by button or by Esc, wherever it looks back to', () => {
  const { timeline, scene, place, press } = sceneOf({ setup: { opening: 'swap2' } });
  place('h8 h9 j10');
  press('Black');
  for (const leave of [() => press('Back to game'), () => scene.dismiss()]) {
    for (const step of [0, 3]) {
      timeline.goToStep(step);
      leave();
      expect(timeline.isLookingBack).toBe(false);
    }
  }
});

it('calls a full board a draw', () => {
  const rows = [1, 2, 3, 4, 5].flatMap((row) =>
    [...(row === 2 ? 'bacde' : 'acbde')].map((column) => column + row),
  );
  expect(sceneOf({ setup: { size: 5 } }).place(rows.join(' '))).toContain('the board is full');
});

it('takes two people through Swap2', () => {
  const { session, place, press } = sceneOf({ setup: { opening: 'swap2' } });
  place('h8 h9 j10 a1');
  expect(session.state.moves).toHaveLength(3);
  press('Add two');
  expect(place('c3 d5')).toBe('The first player chooses:');
  expect(press('Black')).toBe('The second player moves, as White.');
});

it('warns before a stone that loses at once, and counts the guide as help', () => {
  const start = {
    black: [{ x: 0, y: 0 }],
    white: [3, 4, 5].map((x) => ({ x, y: 7 })),
    toMove: 'black',
  };
  const { session, place } = sceneOf({ setup: { start, computer: 'second', level: 1 } });
  expect(place('a1')).toBe('a1 loses: White makes an open four at c8.');
  expect([session.state.moves.length, session.assisted]).toEqual([0, true]);
  place('a1');
  expect(session.state.moves).toHaveLength(1);
});

it('gives each side its own time, also when looking back', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { scene, timeline, place } = sceneOf({});
  const times = () => scene.readouts().map(({ label, value }) => `${label} ${value}`);
  place('h8');
  vi.advanceTimersByTime(300_000);
  place('h9');
  vi.advanceTimersByTime(120_000);
  expect(times()).toEqual(['Black’s time 2:00', 'White’s time 5:00']);
  timeline.goToStep(1);
  expect(times()).toEqual(['Black’s time 0:00', 'White’s time 0:00']);
});

it("does not ask the computer to move after the player's five", () => {
  const row = (y) => [3, 4, 5, 6].map((x) => ({ x, y }));
  const start = { black: row(7), white: row(2), toMove: 'black' };
  const { session, place } = sceneOf({ setup: { start, computer: 'second' } });
  expect(place('h8')).toContain('You win');
  expect([session.seatToMove, session.state.moves.length]).toEqual(['person', 1]);
});

it("gives White a renju record that ends in Black's foul", () => {
  const sgf = '(;SZ[15]RU[Renju];B[fh];W[aa];B[gh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh])';
  expect(sceneOf(gameOfRecord(parseRecord(sgf))).scene.status().message).toBe(
    'White wins: Black’s h8 is a foul, with two open threes at once.',
  );
});

const clock = { initialMs: 60_000, incrementMs: 0 };

it('says that the clocks stay stopped when a timed game is taken up after its end', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { session, scene, place } = sceneOf({ setup: { clock } });
  place('h8 h9');
  vi.advanceTimersByTime(60_000);
  expect(scene.status()).toMatchObject({ headline: 'White wins', aside: undefined });
  session.undo();
  expect(scene.status().aside).toBe('The result stands, so the clocks stay stopped.');
});
