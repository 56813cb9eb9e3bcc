import { GridGamesError } from '@grid-games/grid-core';
import type { ErrorMessages } from './contract.js';
import { text } from '../shell/messages/index.js';

/** Words an error in the player's language, from its code and details. */
export function errorText(error: unknown, gameErrors: ErrorMessages<string>): string {
  if (!(error instanceof GridGamesError)) {
    console.error(error);
    return text.unexpectedError;
  }
  const { code, details, message } = error as GridGamesError;
  const known: ErrorMessages<string> = { ...text.errors, ...gameErrors };
  const sentence = known[code]?.(details) ?? message;
  if (details.move !== undefined) return text.atMove(details.move, sentence);
  if (details.line !== undefined) return text.atLine(details.line, sentence);
  return details.byte === undefined ? sentence : text.atByte(details.byte, sentence);
}
