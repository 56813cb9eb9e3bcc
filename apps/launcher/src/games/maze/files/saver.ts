import { formatSvg, type Maze } from '@grid-games/maze';
import { download, pngOf } from '../../../platform/files.js';
import { cardText } from '../messages/card.js';
import type { MazeTable } from '../rules.js';
import type { Scenes } from '../scenes.js';
import { markedPicture } from './marked-picture.js';

/** A PNG aims at this many pixels on its longer side. */
const PNG_SIDE = 1600;
/** It grows as far as this, if thin walls would otherwise be lost. */
const LARGEST_PNG_SIDE = 8192;
/** The fewest pixels to a cell in which a wall still has a whole one. */
const LEAST_CELL = 8;

export const FORMATS = ['text', 'svg', 'png'] as const;

function pngPlaceSize({ kind, width, height }: Maze): number {
  const side = Math.max(width, height) + 2;
  const wanted = Math.max(Math.round(PNG_SIDE / side), kind === 'cells' ? LEAST_CELL : 1);
  return Math.max(1, Math.min(wanted, Math.floor(LARGEST_PNG_SIDE / side)));
}

/** Saves and prints the maze of the game. */
export class Saver {
  withSolution = false;
  readonly #session: MazeTable['session'];
  readonly #scenes: Scenes;
  #sheet: HTMLElement | undefined;

  constructor(scenes: Scenes) {
    const { session, signal } = scenes.table;
    this.#session = session;
    this.#scenes = scenes;
    // These serve the browser's own print command as well as the button.
    addEventListener('beforeprint', () => this.#laySheet(), { signal });
    addEventListener('afterprint', () => this.#sheet?.remove(), { signal });
    signal.addEventListener('abort', () => this.#sheet?.remove(), { once: true });
  }

  async save(format: (typeof FORMATS)[number]): Promise<void> {
    const maze = this.#reveal();
    const { solver, board } = this.#scenes;
    const options = { solution: this.withSolution, title: cardText.title };
    if (format === 'text') {
      download('maze.txt', await solver.run((api) => api.formatMaze(maze, options)));
      return;
    }
    const picture = format === 'png' && markedPicture(board, this.withSolution);
    if (picture) {
      picture.toBlob((png) => png && download('maze.png', png, png.type));
      return;
    }
    const placeSize = format === 'png' ? pngPlaceSize(maze) : undefined;
    const svg = await solver.run((api) => api.formatSvg(maze, { ...options, placeSize }));
    if (format === 'svg') download('maze.svg', svg, 'image/svg+xml');
    else {
      const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
      download('maze.png', await pngOf(svg, Number(width), Number(height)), 'image/png');
    }
  }

  /** A copy that shows the way, or what the fog hides, is help. */
  #reveal(): Maze {
    if (this.withSolution || this.#session.setup.mode === 'fog') this.#session.markAssisted();
    return this.#session.state.maze;
  }

  /** Printing does not wait, so this cannot be left to the worker. */
  #laySheet(): void {
    const [maze, solution] = [this.#reveal(), this.withSolution];
    const drawing =
      markedPicture(this.#scenes.board, solution) ??
      new DOMParser().parseFromString(formatSvg(maze, { solution }), 'image/svg+xml')
        .documentElement;
    this.#sheet?.remove();
    this.#sheet = Object.assign(document.createElement('div'), { className: 'maze-print' });
    this.#sheet.append(drawing);
    document.body.prepend(this.#sheet);
  }
}
