import { checkLimit, type FormatError, type Point } from '@grid-games/grid-core';
import { MAX_REACH, type MouseButton } from '../../replay/input.js';
import { MAX_EVENTS, MAX_TIME_MS, type ReplayEvent } from '../../replay/replay.js';
import { codeOf, eventOf, STUTTER_MS, type MouseCode } from '../rawvf-events.js';
import { damagedByte, type ByteReader } from './byte-reader.js';

/** The codes that RMV and EVF both number from 1. */
export const NUMBERED_CODES: readonly MouseCode[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

/** Gathers a file's mouse events, in its own pixels and milliseconds, as those of a replay. */
export class MouseLog {
  readonly events: ReplayEvent[] = [];
  readonly #down = new Set<MouseButton>();
  readonly #reader: ByteReader;
  readonly #cellPixels: number;

  constructor(reader: ByteReader, cellPixels: number) {
    this.#reader = reader;
    this.#cellPixels = cellPixels;
  }

  isDown(button: MouseButton): boolean {
    return this.#down.has(button);
  }

  add(code: MouseCode, pixel: Point, value: number): void {
    checkLimit('events', this.events.length + 1, MAX_EVENTS);
    const byte = this.#reader.offset - 1;
    const min = this.events.at(-1)?.timeMs ?? 0;
    if (value < min - STUTTER_MS) {
      const problem = `the time runs back from ${min} ms to ${value} ms`;
      throw damagedByte('time-runs-back', byte, problem, { value, min });
    }
    const at = { x: pixel.x / this.#cellPixels, y: pixel.y / this.#cellPixels };
    if (value > MAX_TIME_MS || Math.max(Math.abs(at.x), Math.abs(at.y)) > MAX_REACH) {
      throw damagedByte('bad-event', byte, "an event's time or place is impossible", { value });
    }
    const event = eventOf(code, at, Math.max(value, min));
    if (event.type === 'press') this.#down.add(event.button);
    if (event.type === 'release') this.#down.delete(event.button);
    this.events.push(event);
  }

  /** Presses or releases a button, unless it is so already. */
  hold(button: MouseButton, isDown: boolean, pixel: Point, timeMs: number): void {
    if (this.isDown(button) === isDown) return;
    this.add(codeOf({ type: isDown ? 'press' : 'release', button, at: pixel }), pixel, timeMs);
  }

  /** A flag from before the clock started, for which the file has no click. */
  flag(pixel: Point, timeMs: number): void {
    this.add('rc', pixel, timeMs);
    this.add('rr', pixel, timeMs);
  }
}

/** The error for an event whose code, at that byte, means nothing. */
export function unknownEvent(byte: number, value: number): FormatError {
  return damagedByte('bad-event', byte, `${value} is not the code of an event`, { value });
}
