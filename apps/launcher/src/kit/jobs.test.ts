import { effect, signal } from '@preact/signals-core';
import { expect, it, vi } from 'vitest';
import { clientOf } from '../platform/workers/testing/workers.js';
import { job } from './jobs.js';

function doubling() {
  const worked = [];
  const { client } = clientOf({
    double(number, report) {
      worked.push(number);
      if (number < 0) throw new RangeError('negative');
      return report('half way').then(() => 2 * number);
    },
  });
  const input = signal();
  const state = job(
    client,
    () => input.value,
    (calls, number, report) => calls.double(number, report),
  );
  const reaches = (status) => vi.waitFor(() => expect(state.value.status).toBe(status), 10_000);
  return { input, state, worked, reaches };
}

it('is idle, then pending with its progress, then done', async () => {
  const { input, state, reaches } = doubling();
  const seen = [];
  effect(() => void seen.push(state.value));
  input.value = 0;
  await reaches('done');
  expect(seen).toEqual([
    { status: 'idle' },
    { status: 'pending' },
    { status: 'pending', progress: 'half way' },
    { status: 'done', result: 0 },
  ]);
});

it('answers only the newest input, and keeps the last result meanwhile', async () => {
  const { input, state, worked, reaches } = doubling();
  input.value = 1;
  await reaches('done');
  for (const number of [2, 3, 4]) input.value = number;
  expect(state.value).toEqual({ status: 'pending', previous: 2 });
  await reaches('done');
  expect([state.value.result, worked]).toEqual([8, [1, 4]]);
});

it('fails with the error of its work', async () => {
  const { input, state, reaches } = doubling();
  input.value = -1;
  await reaches('failed');
  expect(state.value.error.message).toBe('negative');
});
