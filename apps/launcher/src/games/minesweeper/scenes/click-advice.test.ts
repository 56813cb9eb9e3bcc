import { expect, it } from 'vitest';
import { adviceMarks, adviceRemarks, adviceSummary } from './click-advice.js';

const board = { width: 5, height: 5 };
const click = (move) => ({ move, at: { x: move, y: 0 } });
const chord = {
  type: 'missed-chord',
  move: 1,
  at: { x: 2, y: 1 },
  flags: [],
  clicks: [click(1), click(3)],
  saved: 1,
};
const flag = (reason, saved) => ({
  type: 'wasted-flags',
  move: 2,
  reason,
  flags: [click(2)],
  chords: [],
  saved,
});

it('sums up, and gives a total only where the flags add to it', () => {
  expect(adviceSummary([])).toEqual(['No chord would have saved a click, and no flag was wasted.']);
  expect(adviceSummary([chord, flag('poor-chord', 0)])).toEqual([
    '1 more chord would have saved 1 click.',
    '1 flag saved nothing.',
  ]);
  expect(adviceSummary([chord, flag('wrong', 2)]).at(-1)).toContain('3 clicks fewer');
});

it('shows a chord before its first click, and a flag once it stands', () => {
  expect(adviceRemarks([chord, flag('poor-chord', 0)], board)).toMatchObject([
    {
      step: 1,
      sentence: 'Before move 2: a chord in row 2, column 3 would have done the work of 2 clicks.',
    },
    { step: 3, sentence: expect.stringContaining('took as many clicks as') },
  ]);
});

it('marks only the moves that have been made', () => {
  expect(adviceMarks([chord, flag('unused', 1)], 3)).toEqual([
    { at: { x: 1, y: 0 }, kind: 'spare-click' },
    { at: { x: 2, y: 0 }, kind: 'wasted-flag' },
  ]);
});

it('ties advice to the flags that earlier advice asked for', () => {
  const first = { ...chord, move: 0, flags: [{ x: 2, y: 0 }] };
  const [earlier, later, late] = adviceRemarks([first, chord, flag('unused', 1)], board);
  expect(earlier.sentence).not.toContain('earlier');
  expect(later.sentence).toContain('advised earlier');
  expect(later.marks).toContainEqual({ at: { x: 2, y: 0 }, kind: 'mine' });
  expect(late.sentence).toContain('too late');
});

it('reads each piece of advice no more often in a long game than in a short one', () => {
  function readsOfFirst(length) {
    let reads = 0;
    const first = {
      ...chord,
      get type() {
        reads++;
        return chord.type;
      },
    };
    adviceRemarks([first, ...Array(length).fill(chord)], board);
    return reads;
  }
  expect(readsOfFirst(100)).toBe(readsOfFirst(1));
});
