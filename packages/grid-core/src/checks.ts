import { InputError } from './errors.js';
import { contains, type Point, type Size } from './point.js';

/** Names a value in a sentence, without calling into it or quoting a whole document. */
function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The error for an argument of the wrong kind. `expected` reads like "a function". */
export function wrongType(field: string, value: unknown, expected: string): InputError {
  const message = `${field} must be ${expected}, not ${show(value)}.`;
  return new InputError('wrong-type', message, { field, value });
}

/** Throws an {@link InputError} unless the value is an object. */
export function checkObject(field: string, value: unknown): void {
  if (typeof value !== 'object' || value === null) throw wrongType(field, value, 'an object');
}

export function checkFunction(field: string, value: unknown): void {
  if (typeof value !== 'function') throw wrongType(field, value, 'a function');
}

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

/** Throws an {@link InputError} unless the value is a point on the board. */
export function checkPoint(field: string, value: unknown, size: Size): void {
  if (typeof value !== 'object' || value === null) throw wrongType(field, value, 'a point');
  const point = value as Point;
  if (contains(size, point)) return;
  const where = `(${show(point.x)}, ${show(point.y)})`;
  const message = `${field} ${where} is not on the ${size.width}×${size.height} board.`;
  throw new InputError('off-board', message, { field, value });
}

/** For an option that another call takes. To ignore it would give a wrong answer without a word. */
export function refuseOption(options: object, field: string, advice: string): void {
  const value = (options as Record<string, unknown>)[field];
  if (value === undefined || value === false) return;
  const message = `This call has no ${field} option. ${advice}`;
  throw new InputError('unsupported-option', message, { field, value });
}
