import { encodeMaze, parseMaze } from '@grid-games/maze';
import { expect, it } from 'vitest';
import { categoryName, categoryOf } from './categories.js';
import { rules } from './rules.js';
import { setupForm } from './setup-form.js';

const setupOf = (choices) => setupForm.setup({ ...setupForm.defaults, ...choices }, 'pinned');
const code = encodeMaze(parseMaze('#######\n#S...G#\n#######'));

it('deals the same maze for a stored set-up in every release', () => {
  const choices = { size: 'custom', width: '6', height: '5', loops: 'some', ends: 'farthest' };
  const { maze } = rules.start(setupOf({ ...choices, mode: 'keys' }));
  expect(encodeMaze(maze)).toMatchInlineSnapshot(`"13hb_kCyXu7bekCO_ykx08HM"`);
  expect(encodeMaze(rules.start(setupForm.daily('2027-01-01')).maze)).toMatchInlineSnapshot(
    `"16999h0f4DbXPiTkCfHU5IqvjIII1Q3lXMB81ecg82RKc89tGMju9yBlZPjL_ST9TZIqvynBrNAzCNn8uIzpAw_c"`,
  );
});

it.each([
  [{ size: 'custom', width: '1' }, 'width'],
  [{ size: 'custom', height: '501' }, 'height'],
  [{ size: 'custom', width: 'ten' }, 'width'],
  [{ seed: 'x'.repeat(101) }, 'seed'],
])('names the field of an impossible choice: %#', (choices, field) => {
  const error = expect.objectContaining({ details: expect.objectContaining({ field }) });
  expect(() => rules.start(setupOf(choices))).toThrow(error);
});

it('has room for keys in the smallest maze', () => {
  const setup = setupOf({ size: 'custom', width: '2', height: '2', mode: 'keys' });
  expect(rules.start(setup).keysLeft).toHaveLength(2);
});

it('moves the ends of an opened maze, but not onto each other', () => {
  expect(rules.start({ code, start: { x: 3, y: 1 } }).at).toEqual({ x: 3, y: 1 });
  const error = expect.objectContaining({ code: 'same-ends' });
  expect(() => rules.start({ code, goal: { x: 1, y: 1 } })).toThrow(error);
});

it.each([
  [{ size: 'hard', mode: 'fog', algorithm: 'prim' }, '25x25:fog:prim', 'Hard, Fog, Prim'],
  [
    { size: 'custom', loops: 'some', ends: 'farthest' },
    '40x25:classic:backtracker:loops:far',
    '40 × 25, Classic, Backtracker, With loops, Farthest apart',
  ],
  [
    { shape: 'hexagonal', outline: 'star', loops: 'some', mode: 'keys' },
    'hexagonal:easy:keys:backtracker:star:loops',
    'Honeycomb, Easy, Star, Keys, Backtracker, With loops',
  ],
])('keeps records by kind, and none for a typed seed: %#', async (choices, category, name) => {
  expect([categoryOf(await setupOf(choices)), categoryName(category)]).toEqual([category, name]);
  expect(categoryOf(await setupOf({ ...choices, seed: 'known' }))).toBeUndefined();
});
