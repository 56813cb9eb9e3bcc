import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { draw } from '../platform/frames.js';
import { Playback } from './playback.js';

const { signal: lifetime } = new AbortController();

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (frame) => setTimeout(() => frame(performance.now()), 10));
});
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('plays at its speed, pauses, ends, and starts over', () => {
  const playback = new Playback({ length: 10, speed: () => 5 }, lifetime);
  const stepAfter = (act, milliseconds) => {
    act();
    vi.advanceTimersByTime(milliseconds);
    return [playback.step, playback.isPlaying];
  };
  expect(stepAfter(() => playback.play(), 1050)).toEqual([5, true]);
  expect(stepAfter(() => playback.toggle(), 1000)).toEqual([5, false]);
  expect(stepAfter(() => playback.toggle(), 5000)).toEqual([10, false]);
  expect(stepAfter(() => playback.toggle(), 250)).toEqual([1, true]);
});

it('steps by its stops, and keeps within its ends', () => {
  const playback = new Playback({ length: 9, speed: () => 1, stops: [0.5, 4, 7] }, lifetime);
  const places = [-Infinity, 1, 2, Infinity].map((step) => {
    playback.goToStep(step);
    return [playback.step, playback.position];
  });
  expect(places).toEqual([
    [0, 0],
    [1, 0.5],
    [2, 4],
    [3, 9],
  ]);
});

it('is drawn once a frame, however often it changes, and not after its end', () => {
  const playback = new Playback({ length: 9, speed: () => 1 }, lifetime);
  const [drawn, life] = [[], new AbortController()];
  draw(() => drawn.push(playback.step), life.signal);
  for (const step of [1, 2, 3]) playback.goToStep(step);
  vi.advanceTimersByTime(100);
  playback.goToStep(4);
  life.abort();
  vi.advanceTimersByTime(100);
  expect(drawn).toEqual([0, 3]);
});
