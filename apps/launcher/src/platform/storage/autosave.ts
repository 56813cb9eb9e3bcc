import { onEnd } from '../../core/lifetime.js';
import type { AnySession } from '../../core/session.js';
import { FORMAT_VERSION, type Save } from './formats.js';
import { WRITER, type Slot } from './slot.js';

/** A burst of moves is written once in this many milliseconds, and once more at its end. */
const SAVE_INTERVAL = 400;
const FRAME_TIME = 20;

export function saveOf(game: string, session: AnySession): Save {
  const { phase, result } = session;
  return {
    version: FORMAT_VERSION,
    game,
    writer: WRITER,
    savedAt: Date.now(),
    phase,
    result,
    ...session.snapshot(),
  };
}

/**
 * Saves a session as it changes and when it is left, until the lifetime ends. Its clock stands still
 * while the page is hidden.
 */
export function keepSaved(
  game: string,
  session: AnySession,
  slot: Slot,
  lifetime: AbortSignal,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let changed = false;

  function save(): void {
    changed = false;
    slot.write(saveOf(game, session));
  }

  function saveAndRest(): void {
    timer = undefined;
    if (!changed) return;
    save();
    timer = setTimeout(saveAndRest, SAVE_INTERVAL);
  }

  function leave(): void {
    session.setPresent(false);
    if (changed) save();
    clearTimeout(timer);
    timer = undefined;
  }

  function followVisibility(): void {
    if (document.hidden) leave();
    else session.setPresent(true);
  }

  function saveSoon(): void {
    changed = true;
    // Written after the move is drawn, so that the player never waits for it.
    timer ??= setTimeout(saveAndRest, FRAME_TIME);
  }

  // First, since leaving stops the clock, and that change is still to be heard.
  onEnd(lifetime, leave);
  session.on('changed', saveSoon, lifetime);
  document.addEventListener('visibilitychange', followVisibility, { signal: lifetime });
  addEventListener('pageshow', followVisibility, { signal: lifetime });
  addEventListener('pagehide', leave, { signal: lifetime });

  followVisibility();
  save();
}
