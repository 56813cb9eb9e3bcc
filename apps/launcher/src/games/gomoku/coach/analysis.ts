import type { SearchResult } from '@grid-games/gomoku/engine';
import { isComputersTurn, type GomokuTable } from '../rules.js';
import type { Thinker } from '../thinker.js';

/** Keeps the engine's best lines in step with the board. It gives way to any other job. */
export class Analysis {
  readonly #table: GomokuTable;
  readonly #thinker: Thinker;
  #isOn = false;
  #state: 'due' | 'running' | 'done' = 'due';
  #result: SearchResult | undefined;

  constructor(table: GomokuTable, thinker: Thinker) {
    this.#table = table;
    this.#thinker = thinker;
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  get isRunning(): boolean {
    return this.#state === 'running';
  }

  /** For the position on the board. */
  get result(): SearchResult | undefined {
    return this.#result;
  }

  toggle(): void {
    this.#isOn = !this.#isOn;
    this.forget();
    if (this.#isOn) this.#table.session.markAssisted();
    this.#table.redraw();
  }

  forget(): void {
    if (this.isRunning) this.#thinker.stop();
    this.#state = 'due';
    this.#result = undefined;
  }

  /** Starts on the position, if that is wanted and the engine is free. */
  resume(): void {
    const { state: game, setup, canRedo } = this.#table.session;
    const isAboutToChange = isComputersTurn(game, setup) && !canRedo;
    if (!this.#isOn || this.#state !== 'due' || this.#thinker.busy) return;
    if (game.status !== 'playing' || isAboutToChange) return;
    this.#thinker.start<SearchResult, SearchResult>({
      work: (engine, report) => engine.analyse(game, report),
      progress: (result) => (this.#result = result),
      done: (result) => {
        this.#result = result;
        this.#state = 'done';
      },
      // Starting again after a failure could repeat it for ever.
      dropped: (cause) => (this.#state = cause === 'failed' ? 'done' : 'due'),
    });
    this.#state = 'running';
  }
}

/** A win chance in per cent. Only a proof shows as 0 or 100. */
export function percentOf(chance: number): number {
  if (chance === 0 || chance === 1) return 100 * chance;
  return Math.min(99, Math.max(1, Math.round(100 * chance)));
}
