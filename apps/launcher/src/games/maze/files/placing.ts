import { step, type Point } from '@grid-games/grid-core';
import type { Maze } from '@grid-games/maze';
import { announce } from '../../../platform/announce.js';
import { directionOfKey } from '../../../kit/keys.js';
import type { Action, Status } from '../../../kit/contract.js';
import type { Geometry } from '../board/geometry.js';
import type { Sketch } from '../board/marks.js';
import { text } from '../messages/index.js';
import type { PlayScene } from '../play/scene.js';
import { describePlace } from '../play/speech.js';
import { changedSetup, type MazeTable, type OpenedSetup } from '../rules.js';
import type { Scene } from '../scene.js';

/** With Shift, the cursor goes this many times as far. */
const LEAP = 10;

export type End = 'start' | 'goal';

/** Starts an opened maze afresh, with a change. */
export function reopen(table: MazeTable, setup: OpenedSetup, changes: Partial<OpenedSetup>): void {
  try {
    table.begin({ setup: changedSetup(setup, changes), assisted: true });
  } catch (error) {
    table.report(error);
    table.redraw();
  }
}

/** Lets the player put the start or the exit of an opened maze somewhere else. */
export class PlacingScene implements Scene {
  readonly maze: Maze;
  readonly touch = { tap: (at: Point): void => this.#put(at) };
  readonly #table: MazeTable;
  readonly #geometry: Geometry;
  readonly #play: PlayScene;
  readonly #end: End;
  #cursor: Point;

  constructor(table: MazeTable, geometry: Geometry, play: PlayScene, end: End) {
    const { maze } = geometry;
    this.maze = maze;
    this.#table = table;
    this.#geometry = geometry;
    this.#play = play;
    this.#end = end;
    this.#cursor = (end === 'goal' && maze.goals[0]) || maze.start;
  }

  sketch(): Sketch {
    return { cursor: this.#cursor };
  }

  status(): Status {
    return { readouts: this.#play.readouts(), message: text.placing[this.#end] };
  }

  actions(): Action[] {
    return this.#play.actions().map((action) => ({ ...action, disabled: true }));
  }

  key(event: KeyboardEvent): boolean {
    const direction = directionOfKey(event);
    if (direction) {
      const { kind, width, height } = this.maze;
      const { stride } = this.#geometry;
      const length = (kind === 'pixels' ? Math.ceil(stride / 2) : 1) * (event.shiftKey ? LEAP : 1);
      const by = step({ x: 0, y: 0 }, direction);
      const within = (place: number, count: number): number =>
        Math.min(Math.max(place, 0), count - 1);
      const { x, y } = this.#cursor;
      this.#cursor = { x: within(x + by.x * length, width), y: within(y + by.y * length, height) };
      announce(describePlace(this.#geometry, { ...this.#table.session.state, at: this.#cursor }));
      this.#table.redraw();
    } else if (event.key === 'Enter' || event.key === ' ') this.#put(this.#cursor);
    else return false;
    return true;
  }

  #put(at: Point): void {
    const { setup } = this.#table.session;
    if ('code' in setup) reopen(this.#table, setup, { [this.#end]: at });
  }
}
