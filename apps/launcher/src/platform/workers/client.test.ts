import { GridGamesError, InputError } from '@grid-games/grid-core';
import { expect, it } from 'vitest';
import { clientOf } from './testing/workers.js';

const functions = {
  double: (number) => 2 * number,
  refuse() {
    throw new InputError('out-of-range', 'Too many.', { max: 3 });
  },
  *forever() {
    for (;;) yield;
  },
  hang: () => new Promise(() => {}),
};
const double = (client, number, lifetime) => client.call((calls) => calls.double(number), lifetime);

it('gives the call of a worker that died to a new one', async () => {
  const { client, workers } = clientOf(functions, 1);
  expect(await double(client, 4)).toBe(8);
  expect(workers.map(({ stopped }) => stopped)).toEqual([true, undefined]);
});

it('fails a call that kills two workers, and makes the next', async () => {
  const { client } = clientOf(functions, 2);
  await expect(double(client, 4)).rejects.toThrow('A worker stopped');
  expect(await double(client, 5)).toBe(10);
});

it('never settles a call that is no longer wanted', async () => {
  const { client } = clientOf(functions);
  const [answers, first] = [[], new AbortController()];
  void double(client, 1, first.signal).then((got) => answers.push(got));
  first.abort();
  answers.push(await double(client, 2));
  expect(answers).toEqual([4]);
});

it("keeps an error's code and details", async () => {
  const refusal = clientOf(functions).client.call((calls) => calls.refuse());
  await expect(refusal).rejects.toBeInstanceOf(GridGamesError);
  await expect(refusal).rejects.toMatchObject({ code: 'out-of-range', details: { max: 3 } });
});

it.each([
  ['forever', 1],
  ['hang', 2],
])('stops %s, with %i workers in all', async (name, count) => {
  const { client, workers } = clientOf(functions);
  const wanted = new AbortController();
  await new Promise((started) => client.call((calls) => (started(), calls[name]()), wanted.signal));
  wanted.abort();
  expect([await double(client, 2), workers.length]).toEqual([4, count]);
});
