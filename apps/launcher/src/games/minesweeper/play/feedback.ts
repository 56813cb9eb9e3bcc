/** What a move sounds like, and what a screen reader says of it. */
import type { Point } from '@grid-games/grid-core';
import { cellAt, type Game } from '@grid-games/minesweeper';
import { announce } from '../../../platform/announce.js';
import { playSound, type Note } from '../../../platform/sound.js';
import { text } from '../messages/index.js';

const SOUNDS = {
  cell: [{ pitch: 620, endPitch: 520, length: 0.06 }],
  area: [{ pitch: 440, endPitch: 780, length: 0.14 }],
  mark: [{ pitch: 900, endPitch: 1150, length: 0.05, wave: 'triangle' }],
  lost: [
    { pitch: 170, endPitch: 40, length: 0.5, wave: 'sawtooth' },
    { pitch: 90, endPitch: 35, length: 0.6 },
  ],
  won: [523, 659, 784, 1047].map((pitch, index) => ({ pitch, length: 0.4, delay: index * 0.09 })),
} satisfies Record<string, readonly Note[]>;

/** A chord opens at most this many, unless it finds a zero. */
const NEIGHBOURS = 8;

function tell(before: Game, after: Game, at: Point): void {
  const opened = before.safeLeft - after.safeLeft;
  const cell = cellAt(after, at);
  if (after.status === 'won' || after.status === 'lost') {
    // The status line speaks for these.
    playSound(SOUNDS[after.status]);
  } else if (opened === 0) {
    playSound(SOUNDS.mark);
    announce(text.marked(cell, after.mines - after.flags));
  } else {
    playSound(opened > NEIGHBOURS ? SOUNDS.area : SOUNDS.cell);
    announce(
      opened === 1 && cell !== cellAt(before, at) ? text.openedOne(cell) : text.opened(opened),
    );
  }
}

/** Comes in a task of its own, so that the move is drawn first. */
export function giveFeedback(before: Game, after: Game, at: Point, signal: AbortSignal): void {
  const cancel = (): void => clearTimeout(timer);
  const timer = setTimeout(() => {
    signal.removeEventListener('abort', cancel);
    tell(before, after, at);
  });
  signal.addEventListener('abort', cancel);
}
