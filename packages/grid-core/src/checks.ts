import { FormatError, InputError } from './errors.js';

const BYTES_TAG: string = 'Uint8Array';

/** Names a value in a sentence, without calling into it or quoting a whole document. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The error for an argument of the wrong kind. `expected` reads like "a function". */
export function wrongType(field: string, value: unknown, expected: string): InputError {
  const message = `${field} must be ${expected}, not ${show(value)}.`;
  return new InputError('wrong-type', message, { field, value });
}

/** Throws an {@link InputError} unless the value is an object, and no array. */
export function checkObject(field: string, value: unknown): void {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return;
  throw wrongType(field, value, 'an object');
}

/** Throws an {@link InputError} unless the value is a function. */
export function checkFunction(field: string, value: unknown): void {
  if (typeof value !== 'function') throw wrongType(field, value, 'a function');
}

/** Throws an {@link InputError} unless the value is a string. */
export function checkString(field: string, value: unknown): void {
  if (typeof value !== 'string') throw wrongType(field, value, 'a string');
}

/** Throws an {@link InputError} unless the value is `true` or `false`. */
export function checkBoolean(field: string, value: unknown): void {
  if (typeof value !== 'boolean') throw wrongType(field, value, 'true or false');
}

export function checkPositive(field: string, value: unknown, max: number): void {
  if (typeof value === 'number' && value > 0 && value <= max) return;
  const message = `${field} must be a number above 0 and at most ${max}, not ${show(value)}.`;
  throw new InputError('out-of-range', message, { field, value, min: Number.MIN_VALUE, max });
}

/** Throws an {@link InputError} unless the value is an array. */
export function checkArray(field: string, value: unknown): void {
  if (!Array.isArray(value)) throw wrongType(field, value, 'an array');
}

/** Throws an {@link InputError} unless the value is a `Uint8Array`, of this length if one is given. */
export function checkBytes(field: string, value: unknown, length?: number): void {
  // Unlike instanceof, the tag knows an array from another realm.
  if (!ArrayBuffer.isView(value) || (value as Uint8Array)[Symbol.toStringTag] !== BYTES_TAG) {
    throw wrongType(field, value, 'a Uint8Array');
  }
  if (length !== undefined) checkLength(field, value, length);
}

/** Throws an {@link InputError} unless the value is an array or typed array of this length. */
export function checkLength(field: string, value: unknown, limit: number): void {
  if (typeof value !== 'object' || value === null) throw wrongType(field, value, 'an array');
  const { length } = value as ArrayLike<unknown>;
  if (length === limit) return;
  const message = `${field} must have a length of ${limit}, not ${show(length)}.`;
  throw new InputError('wrong-length', message, { field, value: length, limit });
}

/** Throws an {@link InputError} unless the value is a number from `min` to `max`. */
export function checkNumber(field: string, value: unknown, min: number, max: number): void {
  if (typeof value === 'number' && value >= min && value <= max) return;
  const message = `${field} must be a number from ${min} to ${max}, not ${show(value)}.`;
  throw new InputError('out-of-range', message, { field, value, min, max });
}

/** Throws an {@link InputError} unless the value is a whole number from `min` to `max`. */
export function checkInteger(field: string, value: unknown, min: number, max: number): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  const message = `${field} must be a whole number from ${min} to ${max}, not ${show(value)}.`;
  throw new InputError('out-of-range', message, { field, value, min, max });
}

/** Throws an {@link InputError} unless the value is one of the choices. */
export function checkChoice(field: string, value: unknown, choices: readonly string[]): void {
  if (typeof value === 'string' && choices.includes(value)) return;
  const message = `${field} must be one of ${choices.join(', ')}, not ${show(value)}.`;
  throw new InputError('unknown-choice', message, { field, value, choices });
}

/**
 * For a parser: throws a {@link FormatError} with the code `'too-large'` if its input holds, or
 * claims, more of something than the limit.
 */
export function checkLimit(field: string, value: number, limit: number, line?: number): void {
  if (value <= limit) return;
  const where = line === undefined ? '' : ` (line ${line})`;
  const message = `The input is too large${where}: the limit for its ${field} is ${limit}.`;
  throw new FormatError('too-large', message, { field, value, limit, ...(line && { line }) });
}

/** For an option that another call takes. To ignore it would give a wrong answer without a word. */
export function refuseOption(options: object, field: string, advice: string): void {
  const value = (options as Record<string, unknown>)[field];
  if (value === undefined || value === false) return;
  const message = `This call has no ${field} option. ${advice}`;
  throw new InputError('unsupported-option', message, { field, value });
}

/** For a call that knows only units of one cell. */
export function refuseLargeUnit(options: object, advice: string): void {
  if ((options as { unitSize?: unknown }).unitSize !== 1) refuseOption(options, 'unitSize', advice);
}
