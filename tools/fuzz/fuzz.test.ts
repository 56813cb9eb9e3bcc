import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fuzz, mutatedBytes, mutatedText, sweepArguments } from './index.js';

describe('fuzz', () => {
  const json = {
    inputs: mutatedText(['{"moves":[1,2,3]}']),
    runs: 500,
    read: JSON.parse,
    refusal: SyntaxError,
    check: (value) => JSON.stringify(value),
  };

  it('passes a reader that reads or refuses', async () => {
    await expect(fuzz(json)).resolves.toBeUndefined();
  });

  it('finds a reader that trusts its input', async () => {
    const read = async (text) => JSON.parse(text).moves.length;
    await expect(fuzz({ ...json, read })).rejects.toThrow('Counterexample');
  });

  it('finds a value that is unsound', async () => {
    const check = (value) => expect(value.moves).toHaveLength(3);
    await expect(fuzz({ ...json, check })).rejects.toThrow('Counterexample');
  });

  it('does not pass a reader that refuses everything', async () => {
    await expect(fuzz({ ...json, read: () => JSON.parse('') })).rejects.toThrow('refused');
  });
});

it('changes, shortens and lengthens a file, at every byte', () => {
  const sample = new Uint8Array(50).fill(9);
  const files = fc.sample(mutatedBytes([sample]), { numRuns: 1000, seed: 1 });
  expect(new Set(files.map(({ length }) => Math.sign(length - 50))).size).toBe(3);
  const changed = files.map((file) => file.findIndex((byte) => byte !== 9));
  expect(changed).toEqual(expect.arrayContaining([...sample.keys()]));
});

it('names each argument that a function fails to check', () => {
  const api = {
    careful(count) {
      if (!Number.isInteger(count) || count < 0) throw new RangeError();
    },
    careless(options) {
      if (typeof options?.count !== 'number' && options !== null) throw new RangeError();
      return options.count;
    },
    forgotten() {},
  };
  const calls = {
    careful: { args: [1] },
    careless: { args: [{ count: 1 }], accepts: { '0.count': ['fraction'] } },
  };
  expect(sweepArguments({ api, calls, refusal: RangeError })).toEqual([
    'forgotten has no call',
    'careless 0 crashes on null',
    'careless 0.count accepts NaN, Infinity, negative',
  ]);
});
