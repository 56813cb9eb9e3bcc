import type { Maze } from '@grid-games/maze';
import type { Action, Status } from '../../../kit/contract.js';
import type { Sketch } from '../board/marks.js';
import { mazeIcons } from '../icons.js';
import { text } from '../messages/index.js';
import type { MazeTable } from '../rules.js';
import type { Scene } from '../scene.js';
import { settings } from '../settings.js';
import type { Show } from './shows.js';

/** At normal speed a show lasts about this many milliseconds. */
const SHOW_TIME = 20_000;
/** Even so, it takes at least this many steps a second. */
const SLOWEST = 12;
/** A frame spends at most this many milliseconds on steps. */
const FRAME_BUDGET = 8;
/** After a longer gap between frames, as when the tab was hidden, the show does not catch up. */
const LONGEST_GAP = 100;

/** Plays a show, with pause, step and speed. */
export class WatchScene implements Scene {
  readonly maze: Maze;
  readonly #table: MazeTable;
  readonly #show: Show;
  #steps = 0;
  #isOver = false;
  /** The steps that time has paid for, and that are still to take. */
  #owed = 0;
  #frame: number | undefined;

  constructor(table: MazeTable, show: Show) {
    this.maze = show.maze;
    this.#table = table;
    this.#show = show;
    table.signal.addEventListener('abort', () => this.leave(), { once: true });
    this.#run(performance.now());
  }

  sketch(): Sketch {
    return this.#show.sketch(this.#isOver);
  }

  status(): Status {
    const { setup } = this.#show;
    const readouts = [{ icon: mazeIcons.steps, label: text.steps, value: String(this.#steps) }];
    const message = this.#show.caption(this.#isOver, this.#steps);
    if (!setup || !this.#isOver) return { readouts, message };
    const run = (): void => this.#table.begin({ setup, assisted: true });
    return { readouts, message, actions: [{ label: text.playIt, run }] };
  }

  actions(): Action[] {
    const disabled = this.#isOver;
    const toggle =
      this.#frame === undefined
        ? { icon: mazeIcons.play, label: text.resume }
        : { icon: mazeIcons.pause, label: text.pause };
    return [
      { ...toggle, disabled, run: () => this.#togglePause() },
      { icon: mazeIcons.step, label: text.step, disabled, run: () => this.#stepOnce() },
    ];
  }

  /** Hurries to the end. */
  skip(): Action {
    const run = (): void => {
      this.leave();
      this.#owed = Infinity;
      this.#run(performance.now());
    };
    return { icon: mazeIcons.finish, label: text.skip, disabled: this.#isOver, run };
  }

  key({ key }: KeyboardEvent): boolean {
    if (key === ' ') this.#togglePause();
    else if (key === 'ArrowRight') this.#stepOnce();
    else return false;
    return true;
  }

  leave(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#owed = 0;
  }

  #togglePause(): void {
    if (this.#frame !== undefined) this.leave();
    else if (!this.#isOver) this.#run(performance.now());
    this.#table.redraw();
  }

  #stepOnce(): void {
    this.leave();
    this.#step();
    this.#table.redraw();
  }

  #step(): void {
    if (this.#isOver) return;
    if (this.#show.step()) this.#steps++;
    else this.#isOver = true;
  }

  #run(since: number): void {
    this.#frame = requestAnimationFrame((now) => {
      const rate = Math.max(SLOWEST / 1000, this.#show.length / SHOW_TIME);
      const gap = Math.min(Math.max(now - since, 0), LONGEST_GAP);
      this.#owed += gap * rate * Number(settings.values.speed);
      const deadline = performance.now() + FRAME_BUDGET;
      const before = this.#steps;
      for (; this.#owed >= 1 && !this.#isOver; this.#owed--) {
        this.#step();
        // Reading the clock costs more than a step does.
        if (this.#steps % 256 === 0 && performance.now() > deadline) break;
      }
      if (this.#isOver) this.leave();
      else this.#run(now);
      if (this.#isOver || this.#steps > before) this.#table.redraw();
    });
  }
}
