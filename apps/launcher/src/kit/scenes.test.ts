import { expect, it, vi } from 'vitest';
import { Session } from '../core/session.js';
import { Scenes } from './scenes.js';

function switcher() {
  const counting = { start: () => 0, play: (count) => count + 1, phase: () => 'playing' };
  const session = new Session(counting, { setup: null });
  const play = { leave: vi.fn() };
  session.play('one');
  return { session, play, scenes: new Scenes(session, play, new AbortController().signal) };
}

it('pauses the game under other scenes, and ends each when it loses the board', () => {
  const { session, play, scenes } = switcher();
  const lifetimes = [scenes.show(() => ({})), scenes.show(() => ({}))];
  expect(lifetimes.map(({ aborted }) => aborted)).toEqual([true, false]);
  expect([session.paused, play.leave.mock.calls.length]).toEqual([true, 1]);
  scenes.backToGame();
  expect([session.paused, lifetimes[1].aborted, scenes.current]).toEqual([false, true, play]);
});

it('leaves a game paused that was so before', () => {
  const { session, scenes } = switcher();
  session.setPaused(true);
  scenes.show(() => ({}));
  scenes.backToGame();
  expect(session.paused).toBe(true);
});

it('brings back a game that changes out of sight', () => {
  const { session, scenes } = switcher();
  scenes.show(() => ({}));
  session.undo();
  expect(scenes.isPlaying).toBe(true);
});
