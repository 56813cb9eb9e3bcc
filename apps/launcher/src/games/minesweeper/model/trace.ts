/** Mouse input as a session's trace holds it: `[time, code, x, y]`, with the settings first. */
import type { Point } from '@grid-games/grid-core';
import type { MouseInput, MouseSettings, Replay, ReplayEvent } from '@grid-games/minesweeper';
import type { TraceEvent } from '../../../kit/worker.js';

/** The pointer is kept to a sixteenth of a cell, as in RAWVF. */
const STEPS_PER_CELL = 16;
const SETTINGS = -1;

/** By code. Saves hold these, so the order never changes. */
const KINDS = [
  { type: 'move' },
  { type: 'press', button: 'left' },
  { type: 'release', button: 'left' },
  { type: 'press', button: 'right' },
  { type: 'release', button: 'right' },
  { type: 'press', button: 'middle' },
  { type: 'release', button: 'middle' },
  { type: 'press', button: 'left', shift: true },
  { type: 'toggle-marks' },
] as const;

function nameOf(input: Partial<Record<'type' | 'button' | 'shift', unknown>>): string {
  return [input.type, input.button, input.button === 'left' && input.shift === true].join();
}

export function traceOfSettings({
  chordOnClick,
  questionMarks,
}: Required<MouseSettings>): TraceEvent {
  return [0, SETTINGS, Number(chordOnClick), Number(questionMarks)];
}

export function traceOfInput(input: MouseInput, timeMs: number): TraceEvent {
  const { x, y }: Point = 'at' in input ? input.at : { x: 0, y: 0 };
  const code = KINDS.findIndex((kind) => nameOf(kind) === nameOf(input));
  return [timeMs, code, Math.floor(x * STEPS_PER_CELL), Math.floor(y * STEPS_PER_CELL)];
}

export function readTrace(trace: readonly TraceEvent[]): Pick<Replay, 'settings' | 'events'> {
  const [, , chordOnClick, questionMarks] = trace.find(([, code]) => code === SETTINGS) ?? [];
  const events = trace.flatMap(([timeMs = 0, code = 0, x = 0, y = 0]): ReplayEvent[] => {
    const kind = KINDS[code];
    if (kind === undefined) return [];
    const at = { x: x / STEPS_PER_CELL, y: y / STEPS_PER_CELL };
    return [kind.type === 'toggle-marks' ? { ...kind, timeMs } : { ...kind, timeMs, at }];
  });
  return {
    settings: { chordOnClick: chordOnClick === 1, questionMarks: questionMarks === 1 },
    events,
  };
}
