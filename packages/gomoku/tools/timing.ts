import { Bench, type Statistics } from 'tinybench';

/** The milliseconds that a call takes, made exactly once for each input and with no warm-up. */
export function timeEach<Input>(
  inputs: readonly Input[],
  call: (input: Input) => unknown,
): Statistics {
  let next = 0;
  const bench = new Bench({ time: 0, iterations: inputs.length, warmup: false, throws: true });
  // Unless it is told, tinybench makes one more call to learn whether the task is asynchronous.
  bench.add('', () => void call(inputs[next++] as Input), { async: false });
  const result = bench.runSync()[0]?.result;
  if (result?.state !== 'completed') throw new Error('The benchmark did not finish.');
  return result.latency;
}
