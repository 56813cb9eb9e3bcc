import { transfer } from 'comlink';
import { notify } from '../../../kit/widgets/notice.js';
import type { Background } from '../../../host/workers/background.js';
import { Geometry } from '../board/geometry.js';
import { text } from '../messages/index.js';
import { openedSetup, type MazeTable } from '../rules.js';
import type { MazeApi } from '../work/maze.worker.js';
import type { Reading } from '../work/read.js';
import { createBackground } from '../work/solver.js';

/** A picture with fewer pixels than this to a corridor looks better drawn afresh. */
const LEAST_SHOWN_CORRIDOR = 5;

const SAMPLES = {
  easy: () => import('../samples/easy.svg?raw'),
  hard: () => import('../samples/hard.svg?raw'),
};

/** Opens texts and pictures as games. The game on screen stays until the new one is read. */
export class Opener {
  readonly #table: MazeTable;
  readonly #background: Background<MazeApi>;
  /** Stands for the source that is being read. A later one takes its place. */
  #attempt: object | undefined;

  constructor(table: MazeTable) {
    this.#table = table;
    this.#background = createBackground(table.signal);
  }

  get busy(): boolean {
    return this.#attempt !== undefined;
  }

  cancel(): void {
    this.#attempt = undefined;
    this.#background.cancel();
    this.#table.redraw();
  }

  async openSample(name: keyof typeof SAMPLES): Promise<void> {
    await this.open((await SAMPLES[name]()).default);
  }

  async open(source: Blob | string): Promise<void> {
    const attempt = {};
    const isWanted = (): boolean => this.#attempt === attempt;
    this.#background.cancel();
    this.#attempt = attempt;
    this.#table.redraw();
    try {
      const { decodePicture, pictureIn } = await import('./picture.js');
      const blob = await pictureIn(source);
      const bitmap = blob && (await decodePicture(blob));
      if (!isWanted()) return;
      const reading = await this.#background.run((api) =>
        bitmap ? api.readPicture(transfer(bitmap, [bitmap])) : api.readText(source),
      );
      const picture = blob && (await this.#keep(blob, reading));
      if (isWanted()) this.#begin(reading, picture);
    } finally {
      if (isWanted()) this.cancel();
    }
  }

  async #keep(blob: Blob, { maze, darkPaper = false }: Reading): Promise<string | undefined> {
    if (new Geometry(maze).pixelsPerUnit < LEAST_SHOWN_CORRIDOR) return undefined;
    const { keepPicture } = await import('./album.js');
    return keepPicture({ blob, darkPaper });
  }

  #begin({ maze, code, guessedEnds }: Reading, picture: string | undefined): void {
    const setup = openedSetup(maze, { code, ...(picture !== undefined && { picture }) });
    this.#table.begin({ setup, assisted: true });
    // The maze is the point, and on a phone the panel would take half of its room.
    this.#table.showPanel(undefined);
    if (guessedEnds) notify(text.guessedEnds);
  }
}
