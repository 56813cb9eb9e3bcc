import { onEnd } from './lifetime.js';

type Listener<Event> = (event: Event) => void;

/** Typed events. `Events` maps each name to what its listeners are given. */
export class Emitter<Events> {
  readonly #listeners = new Map<keyof Events, Set<Listener<never>>>();

  /** Listens until the lifetime ends, or else for as long as the emitter lives. */
  on<Name extends keyof Events>(
    name: Name,
    listener: Listener<Events[Name]>,
    lifetime?: AbortSignal,
  ): void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    if (lifetime) onEnd(lifetime, () => listeners.delete(listener));
  }

  protected emit<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    for (const listener of this.#listeners.get(name) ?? []) listener(event as never);
  }
}
