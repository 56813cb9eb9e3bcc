import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { proxy } from 'comlink';
import { watch } from '../core/lifetime.js';
import type { WorkerClient } from '../platform/workers/client.js';
import type { Calls, WorkerFunctions } from '../platform/workers/protocol.js';

interface JobState<Result, Progress = never> {
  /** A job is idle while it has no input. */
  readonly status: 'idle' | 'pending' | 'done' | 'failed';
  readonly result?: Result;
  readonly error?: unknown;
  /** While pending: what the work last reported. */
  readonly progress?: Progress;
  /** While pending: the result for the input before, to show meanwhile without a flicker. */
  readonly previous?: Result;
}

export type Job<Result, Progress = never> = ReadonlySignal<JobState<Result, Progress>>;

export interface JobOptions {
  /** The default is the worker's. */
  readonly lifetime?: AbortSignal;
  readonly onError?: (error: unknown) => void;
}

/**
 * Keeps a worker's answer about an input up to date. A newer input cancels the older, so the state
 * is never about any input but the present one.
 */
export function job<Functions extends WorkerFunctions, Input, Result, Progress = never>(
  worker: WorkerClient<Functions>,
  input: () => Input | undefined | false,
  work: (
    calls: Calls<Functions>,
    input: Input,
    report: (progress: Progress) => void,
  ) => Promise<Result>,
  { lifetime = worker.lifetime, onError }: JobOptions = {},
): Job<Result, Progress> {
  let previous: Result | undefined;
  const latest = computed(input);
  const run = computed(() => {
    const given = latest.value;
    if (given === undefined || given === false) return undefined;
    return { given, state: signal<JobState<Result, Progress>>({ status: 'pending', previous }) };
  });

  watch(
    () => run.value,
    (started, wanted) => {
      if (started === undefined) {
        previous = undefined;
        return;
      }
      const { given, state } = started;
      const report = proxy((progress: Progress) => {
        if (state.value.status === 'pending') state.value = { ...state.value, progress };
      });
      worker
        .call((calls) => work(calls, given, report), wanted)
        .then(
          (result) => {
            previous = result;
            state.value = { status: 'done', result };
          },
          (error: unknown) => {
            previous = undefined;
            state.value = { status: 'failed', error };
            onError?.(error);
          },
        );
    },
    lifetime,
  );

  return computed(() => run.value?.state.value ?? { status: 'idle' });
}
