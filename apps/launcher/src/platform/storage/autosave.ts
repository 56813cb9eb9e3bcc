import type { Session } from '../../core/session.js';
import { FORMAT_VERSION, type Save } from './formats.js';
import { WRITER, type Slot } from './slot.js';

/** A burst of moves is written once in this many milliseconds, and once more at its end. */
const SAVE_INTERVAL = 400;

export function saveOf<Setup, State, Move>(
  game: string,
  session: Session<Setup, State, Move>,
): Save {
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
 * Saves a session as it changes and when it is left, until the signal aborts. Its clock stands still
 * while the page is hidden.
 */
export function keepSaved<Setup, State, Move>(
  game: string,
  session: Session<Setup, State, Move>,
  slot: Slot,
  signal: AbortSignal,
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

  session.subscribe(() => {
    changed = true;
    // Written after the move is drawn, so that the player never waits for it.
    timer ??= setTimeout(saveAndRest);
  });
  document.addEventListener('visibilitychange', followVisibility, { signal });
  addEventListener('pageshow', followVisibility, { signal });
  addEventListener('pagehide', leave, { signal });
  signal.addEventListener('abort', leave, { once: true });
  followVisibility();
  save();
}
