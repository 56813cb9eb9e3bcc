import * as v from 'valibot';
import type { Rules } from '../contract.js';
import type { Session, Snapshot } from '../session/session.js';
import { readJson, readText, setAside, writeText } from './store.js';

const FORMAT_VERSION = 1;
/** A burst of moves is written once in this many milliseconds, and once more at its end. */
const SAVE_INTERVAL = 400;

const keyOf = (game: string): string => `save:${game}`;

const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));
const node = v.pipe(v.number(), v.integer());

const summary = {
  version: v.literal(FORMAT_VERSION),
  phase: v.picklist(['ready', 'playing', 'over']),
  elapsed: milliseconds,
};

/** The time played in a game that is under way. Home asks this without loading the game's rules. */
export function timeInProgress(game: string): number | undefined {
  const save = v.safeParse(v.object(summary), readJson(keyOf(game)));
  return save.success && save.output.phase === 'playing' ? save.output.elapsed : undefined;
}

/** Revives a game's save. One that cannot be read, or whose moves break the rules, is set aside. */
export function loadSave<Setup, State, Move, Revived>(
  game: string,
  rules: Rules<Setup, State, Move>,
  revive: (snapshot: Snapshot<Setup, Move>) => Revived,
): Revived | 'none' | 'damaged' {
  if (readText(keyOf(game)) === undefined) return 'none';
  const schema = v.object({
    ...summary,
    setup: rules.setupSchema,
    entries: v.array(
      v.object({
        parent: node,
        move: rules.moveSchema,
        time: milliseconds,
        note: v.optional(v.string()),
      }),
    ),
    cursor: node,
    tip: node,
    trace: v.array(v.array(v.number())),
    paused: v.boolean(),
    assisted: v.boolean(),
    counted: v.picklist(['no', 'yes', 'best-time']),
  });
  try {
    return revive(v.parse(schema, readJson(keyOf(game))));
  } catch {
    setAside(keyOf(game));
    return 'damaged';
  }
}

/**
 * Saves a session as it changes and when it is left, until the signal aborts. Its clock stands still
 * while the page is hidden.
 */
export function keepSaved<Setup, State, Move>(
  game: string,
  session: Session<Setup, State, Move>,
  signal: AbortSignal,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let changed = false;

  function save(): void {
    changed = false;
    writeText(
      keyOf(game),
      JSON.stringify({ version: FORMAT_VERSION, phase: session.phase, ...session.snapshot() }),
    );
  }

  function saveAndRest(): void {
    timer = undefined;
    if (!changed) return;
    save();
    timer = setTimeout(saveAndRest, SAVE_INTERVAL);
  }

  function leave(): void {
    session.setPresent(false);
    // Writing only what changed keeps an idle tab from overwriting one that is being played.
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
    if (timer === undefined) saveAndRest();
  });
  document.addEventListener('visibilitychange', followVisibility, { signal });
  addEventListener('pageshow', followVisibility, { signal });
  addEventListener('pagehide', leave, { signal });
  signal.addEventListener('abort', leave, { once: true });
  followVisibility();
  save();
}
