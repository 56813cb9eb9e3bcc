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

it('stops the game under other scenes, and ends each when it loses the board', () => {
  const { session, play, scenes } = switcher();
  const lifetimes = [scenes.show(() => ({})), scenes.show(() => ({}))];
  expect(lifetimes.map(({ aborted }) => aborted)).toEqual([true, false]);
  expect([session.isStopped, play.leave.mock.calls.length]).toEqual([true, 1]);
  scenes.backToGame();
  expect([session.isStopped, lifetimes[1].aborted, scenes.current]).toEqual([false, true, play]);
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

it('lets the player pause only the game itself, once what it has under way is ended', () => {
  const { session, play, scenes } = switcher();
  play.leave.mockImplementationOnce(() => session.play('the end of a stroke'));
  scenes.setPaused(true);
  expect([scenes.isPaused, session.state]).toEqual([true, 2]);
  scenes.show(() => ({}));
  scenes.setPaused(false);
  expect([scenes.isPaused, session.paused]).toEqual([false, true]);
});

it('has no pause for a game whose clock counts for nothing', () => {
  const { session, play, scenes } = switcher();
  play.canPause = false;
  scenes.setPaused(true);
  expect(session.paused).toBe(false);
});

it('shows the board for an undo or a step, but not for one that cannot be taken', () => {
  const { session, play, scenes } = switcher();
  const staysPaused = (command) => {
    scenes.setPaused(true);
    scenes.history[command]();
    return scenes.isPaused;
  };
  expect(['redo', 'undo', 'undo'].map(staysPaused)).toEqual([true, false, true]);
  expect(session.state).toBe(0);
  play.steps = { step: 0, lastStep: 1, goToStep: vi.fn() };
  expect(['undo', 'redo'].map(staysPaused)).toEqual([true, false]);
  expect(play.steps.goToStep.mock.calls).toEqual([[1]]);
});
