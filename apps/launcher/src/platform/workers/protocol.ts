/** What the two ends of a worker agree on. */
import { GridGamesError } from '@grid-games/grid-core';

/** A function that is a generator gives its result, and can be stopped wherever it yields. */
type Answer<Returned> =
  Returned extends Generator<unknown, infer Result, never> ? Result : Returned;

export type WorkerFunctions = Readonly<Record<string, (...parameters: never[]) => unknown>>;

/** A worker's functions, as the page calls them. */
export type Calls<Functions extends WorkerFunctions> = {
  readonly [Name in keyof Functions]: (
    ...parameters: Parameters<Functions[Name]>
  ) => Promise<Awaited<Answer<ReturnType<Functions[Name]>>>>;
};

export interface Served<Functions extends WorkerFunctions> {
  readonly calls: Calls<Functions>;
  /** Ends the generator that is running, if one is. */
  stop(): void;
}

/** Of an error, only the message would cross, and the page words one from its code and details. */
export function packError(error: unknown): unknown {
  if (!(error instanceof GridGamesError)) return error;
  const { code, message, details } = error as GridGamesError;
  return { code, message, details };
}

export function unpackError(packed: unknown): Error {
  if (packed instanceof Error) return packed;
  const { code, message, details } = packed as GridGamesError;
  return new GridGamesError(code, message, details);
}
