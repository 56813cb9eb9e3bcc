/** A lifetime is an `AbortSignal`. Every listener, effect, timer and worker is tied to one. */
import { computed, effect, untracked } from '@preact/signals-core';

/** Without a reason, each abort makes an exception with a stack, and some lifetimes end every frame. */
const ENDED = 'ended';

/** Cleans up when a lifetime ends, or at once if it has ended. */
export function onEnd(lifetime: AbortSignal, cleanUp: () => void): void {
  if (lifetime.aborted) cleanUp();
  else lifetime.addEventListener('abort', cleanUp, { once: true });
}

/** A lifetime that can be ended early, and that never outlasts its parent. */
export function childOf(parent: AbortSignal): AbortController {
  const child = new AbortController();
  if (parent.aborted) child.abort();
  else parent.addEventListener('abort', () => child.abort(ENDED), { signal: child.signal });
  return child;
}

/**
 * Reacts to a value now, and whenever it changes. The reaction depends on nothing that it reads
 * itself, and gets a lifetime that ends with that value.
 */
export function watch<Value>(
  source: () => Value,
  react: (value: Value, lifetime: AbortSignal) => void,
  lifetime: AbortSignal,
): void {
  if (lifetime.aborted) return;
  const watched = computed(source);
  const stop = effect(() => {
    const [value, run] = [watched.value, new AbortController()];
    untracked(() => react(value, run.signal));
    return () => run.abort(ENDED);
  });
  onEnd(lifetime, stop);
}

/** Runs something after a delay in milliseconds, unless the lifetime ends first. */
export function after(delay: number, run: () => void, lifetime: AbortSignal): void {
  const wait = childOf(lifetime);
  const timer = setTimeout(() => {
    wait.abort(ENDED);
    run();
  }, delay);
  onEnd(wait.signal, () => clearTimeout(timer));
}
