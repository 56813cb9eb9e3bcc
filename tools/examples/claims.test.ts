import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { compileExample } from './claims.js';

const run = (code) => () => runInNewContext(compileExample(code));

it.each([
  ['1 + 1; // 2', '1 + 2; // 2'],
  ['-1; // -1', '1; // -1'],
  ["'a'; // 'a'", "'b'; // 'a'"],
  ['[][0]; // undefined', 'null; // undefined'],
  ['1 / 0; // Infinity', '0 / 0; // Infinity'],
  ['[{ y: 2, x: 1 }]; // [{ x: 1, y: 2 }]', '[{ x: 1 }]; // [{ x: 1, y: 2 }]'],
  ['Uint8Array.of(1); // [1]', 'Uint8Array.of(2); // [1]'],
  ["console.log('won'); // won", "console.log('lost'); // won"],
  ['if (true) console.log(6); // 6', 'if (true) console.log(7); // 6'],
])('accepts %s and refuses %s', (truth, falsehood) => {
  expect(run(truth)).not.toThrow();
  expect(run(falsehood)).toThrow(/gives .*, not /);
});

it.each(['3 points', 'the cost', 'cost', '21 rows, each of 21', "'won' | 'lost'", '[from, …, to]'])(
  'takes "%s" for prose',
  (comment) => {
    expect(run(`0; // ${comment}`)).not.toThrow();
  },
);
