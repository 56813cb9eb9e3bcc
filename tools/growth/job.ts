/** A call whose input is ready, so that only the call itself is measured. */
export type Call = () => unknown;

/** A parser or a generator. A package lists these as `jobs` in its `tools/growth.ts`. */
export interface Job {
  readonly name: string;
  /** The usual size in words, such as `'30×16'`. */
  readonly usual: string;
  /** Makes an input with so many times the usual cells, events or moves. */
  prepare(times: number): Call;
}

/** An input past a limit. A package lists these as `refusals`. */
export interface Refusal {
  readonly name: string;
  prepare(): Call;
}

/** The side of a board that has so many times the cells. */
export function grown(side: number, times: number): number {
  return Math.round(side * Math.sqrt(times));
}

/** The call of a reader on an input that is made beforehand. */
export function reading<Input>(read: (input: Input) => unknown, input: Input): Call {
  // A string that was put together is joined only when it is first read, and a clone is whole.
  const whole = structuredClone(input);
  return () => read(whole);
}
