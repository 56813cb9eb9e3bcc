import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { glideSteering, stepSteering } from './steering.js';
import { STEP_TIME } from './walk.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** An endless corridor to the right, with one way down from it. */
function corridor(opening) {
  const walk = { steps: '', times: [] };
  const steering = stepSteering((direction) => {
    const isOpen =
      direction === 'down' ? walk.steps === 'r'.repeat(opening) : !walk.steps.includes('d');
    if (!isOpen) return 0;
    walk.steps += direction[0];
    walk.times.push(Date.now());
    return STEP_TIME;
  });
  return { walk, steering };
}

function tap(steering, direction, milliseconds = 10) {
  steering.press(direction);
  vi.advanceTimersByTime(milliseconds);
  steering.release(direction);
}

it('takes one step for each tap, however quick', () => {
  const { walk, steering } = corridor(2);
  for (const direction of ['right', 'right', 'down']) tap(steering, direction, 0);
  vi.advanceTimersByTime(1000);
  expect(walk.steps).toBe('rrd');
});

it('repeats a held key evenly, until it is let go', () => {
  const { walk, steering } = corridor(0);
  tap(steering, 'right', 1000);
  vi.advanceTimersByTime(1000);
  const gaps = walk.times.slice(2).map((time, index) => time - walk.times[index + 1]);
  expect(gaps).toEqual(Array(8).fill(STEP_TIME));
});

it.each([2, 3])('keeps a turn that is tapped just before its opening, at %i', (opening) => {
  const { walk, steering } = corridor(opening);
  steering.press('right');
  tap(steering, 'down');
  vi.advanceTimersByTime(1000);
  expect(walk.steps).toBe(`${'r'.repeat(opening)}d`);
});

it('forgets a turn that is tapped far too early', () => {
  const { walk, steering } = corridor(6);
  steering.press('right');
  tap(steering, 'down');
  vi.advanceTimersByTime(1000);
  expect(walk.steps).toBe('r'.repeat(10));
});

it('glides on after a tap, slants with two keys, and stops when a held key is let go', () => {
  const glider = { glide: vi.fn(), stop: vi.fn() };
  const steering = glideSteering(glider);
  tap(steering, 'left');
  expect(glider.stop).not.toHaveBeenCalled();
  steering.press('right');
  tap(steering, 'down', 500);
  steering.release('right');
  expect(glider.glide.mock.calls.flat()).toEqual([
    { x: -1, y: 0 },
    { x: 1, y: 0 },
    { x: 1, y: 1 },
    { x: 1, y: 0 },
  ]);
  expect(glider.stop).toHaveBeenCalledOnce();
});
