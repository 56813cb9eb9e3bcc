import { GridGamesError, type ErrorDetails } from '@grid-games/grid-core';
import { transferHandlers } from 'comlink';

interface Posted {
  readonly code: string;
  readonly message: string;
  readonly details: ErrorDetails;
}

/** Comlink passes on only an error's message. This keeps the code and details that word it. */
export function carryErrorCodes(): void {
  const plain = transferHandlers.get('throw');
  if (plain === undefined || transferHandlers.has('typed-throw')) return;
  const thrownError = (thrown: unknown): unknown => (thrown as { value: unknown }).value;
  // The first handler that accepts a value gets it, so this one goes in ahead of Comlink's own.
  transferHandlers.delete('throw');
  transferHandlers.set('typed-throw', {
    canHandle: (thrown): thrown is unknown =>
      plain.canHandle(thrown) && thrownError(thrown) instanceof GridGamesError,
    serialize(thrown) {
      const { code, message, details } = thrownError(thrown) as GridGamesError;
      return [{ code, message, details }, []];
    },
    deserialize({ code, message, details }: Posted) {
      throw new GridGamesError(code, message, details);
    },
  });
  transferHandlers.set('throw', plain);
}
