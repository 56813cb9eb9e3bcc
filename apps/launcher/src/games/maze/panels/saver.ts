import { createElement, download, onEnd, signal } from '../../../kit/index.js';
import type { WalkSession } from '../scenes/scene.js';

const FILES = {
  text: ['maze.txt', 'text/plain'],
  svg: ['maze.svg', 'image/svg+xml'],
  png: ['maze.png', 'image/png'],
} as const;

type Format = keyof typeof FILES;

/** A maze in each format, with or without its solution. */
export interface Copies extends Record<Format, (solution: boolean) => Promise<BlobPart> | string> {
  /** SVG, or a canvas. Printing does not wait, so this cannot be left to a worker. */
  printed(solution: boolean): string | Element | undefined;
}

/** Saves and prints the maze of the game. */
export class Saver {
  readonly withSolution = signal(false);
  readonly #session: WalkSession<unknown>;
  readonly #copies: Copies;
  /** Goes on paper in place of the page, for the browser's own command as well as the button. */
  readonly #sheet = createElement('div', { className: 'maze-print' });

  constructor(session: WalkSession<unknown>, copies: Copies, lifetime: AbortSignal) {
    this.#session = session;
    this.#copies = copies;
    addEventListener('beforeprint', () => this.#laySheet(), { signal: lifetime });
    addEventListener('afterprint', () => this.#sheet.remove(), { signal: lifetime });
    onEnd(lifetime, () => this.#sheet.remove());
  }

  async save(format: Format): Promise<void> {
    const [name, type] = FILES[format];
    this.#markHelp();
    download(name, await this.#copies[format](this.withSolution.value), type);
  }

  #laySheet(): void {
    const copy = this.#copies.printed(this.withSolution.value);
    if (copy === undefined) return;
    this.#markHelp();
    this.#sheet.replaceChildren(
      typeof copy === 'string'
        ? new DOMParser().parseFromString(copy, 'image/svg+xml').documentElement
        : copy,
    );
    document.body.prepend(this.#sheet);
  }

  /** A copy that shows the way, or what the fog hides, is help. */
  #markHelp(): void {
    if (this.withSolution.value || this.#session.setup.mode === 'fog') this.#session.markAssisted();
  }
}
