import { signal } from '@preact/signals-core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { draw, drawNow } from './frames.js';

it('leaves a drawing that makes itself stale for the next frame', () => {
  const [count, life] = [signal(0), new AbortController()];
  vi.stubGlobal('requestAnimationFrame', vi.fn());
  onTestFinished(() => (life.abort(), vi.unstubAllGlobals()));
  draw(() => count.value < 1000 && count.value++, life.signal);
  drawNow();
  expect(count.value).toBeGreaterThan(1);
  expect(count.value).toBeLessThan(10);
});
