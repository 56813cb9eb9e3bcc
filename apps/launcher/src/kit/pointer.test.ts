import { expect, it } from 'vitest';
import { listenToPointer } from './pointer.js';

/** Plays touches, each `[type, finger, x, time]`, with no timer firing, as on a page that has stalled. */
function gesturesOf(touches) {
  const stage = Object.assign(new EventTarget(), { closest: () => null });
  const [seen, life] = [[], new AbortController()];
  const handlers = {
    tap: ({ at }) => seen.push(`tap ${at.x}`),
    longPress: (at) => seen.push(`hold ${at.x}`),
  };
  listenToPointer({ stage, toBoard: (at) => at }, handlers, life.signal);
  for (const [type, pointerId, x, time] of touches) {
    const event = Object.defineProperty(new Event(`pointer${type}`), 'timeStamp', { value: time });
    stage.dispatchEvent(
      Object.assign(event, {
        pointerId,
        x,
        y: 0,
        button: 0,
        pointerType: 'touch',
        isPrimary: pointerId === 1,
      }),
    );
  }
  life.abort();
  return seen;
}

it("tells a long press from a tap by the events' own times", () => {
  expect(
    gesturesOf([
      ['down', 1, 5, 0],
      ['up', 1, 5, 600],
      ['down', 1, 9, 700],
      ['up', 1, 9, 760],
    ]),
  ).toEqual(['hold 5', 'tap 9']);
});

it('takes two taps that overlap', () => {
  expect(
    gesturesOf([
      ['down', 1, 5, 0],
      ['down', 2, 200, 40],
      ['up', 1, 5, 80],
      ['up', 2, 200, 120],
    ]),
  ).toEqual(['tap 5', 'tap 200']);
});
