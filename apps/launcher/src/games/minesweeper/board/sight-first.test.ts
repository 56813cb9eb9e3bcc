import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SightFirst } from './sight-first.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const faceOf = (side, byte) => ({
  width: side,
  height: side,
  cells: new Uint8Array(side * side).fill(byte),
});
const count = (face, byte) => face.cells.filter((cell) => cell === byte).length;

function watch(face) {
  const [redraw, life] = [vi.fn(), new AbortController()];
  const corners = () => [
    { x: -2, y: 10 },
    { x: 4, y: 12 },
  ];
  return { sight: new SightFirst(face, { corners, redraw }, life.signal), redraw, life };
}

test('a large board changes in sight at once, and everywhere a moment later', () => {
  const { sight, redraw } = watch(faceOf(100, 0));
  const latest = faceOf(100, 2);
  expect(count(sight.towards(faceOf(100, 1)), 1)).toBe(15);
  expect(count(sight.towards(latest), 2)).toBe(15);
  expect(count(sight.towards(latest), 0)).toBe(9985);
  vi.runAllTimers();
  expect(redraw).toHaveBeenCalledOnce();
  expect(sight.towards(latest)).toBe(latest);
});

test('a small board, or one of a new size, changes whole', () => {
  const { sight } = watch(faceOf(30, 0));
  for (const face of [faceOf(30, 1), faceOf(100, 2)]) expect(sight.towards(face)).toBe(face);
  expect(vi.getTimerCount()).toBe(0);
});

test('a board that has gone is not drawn again', () => {
  const { sight, life } = watch(faceOf(100, 0));
  sight.towards(faceOf(100, 1));
  life.abort();
  expect(vi.getTimerCount()).toBe(0);
});
