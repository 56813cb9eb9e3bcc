import { createGame, play, stoneAt, type Colour, type Game } from '@grid-games/gomoku';
import { pointAt, type Point } from '@grid-games/grid-core';
import type { GomokuTable } from '../rules.js';
import { forcedStone } from '../steps.js';

/** Between two stones of a line that is played out, in milliseconds. */
const STONE_INTERVAL = 550;

/** Something for the board to show in place of the game. */
export interface Exhibit {
  /** The node of the log whose position it starts from. */
  readonly node: number;
  readonly message: string;
  /** Stones to play out from there. */
  readonly line?: readonly Point[];
  /** A mistake, and what to play instead. */
  readonly played?: Point;
  readonly better?: Point;
}

/** Shows exhibits without touching the log, so that a look costs a finished game nothing. */
export class Preview {
  readonly #table: GomokuTable;
  #shown: { readonly exhibit: Exhibit; readonly game: Game } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: GomokuTable) {
    this.#table = table;
    table.signal.addEventListener('abort', () => this.close(), { once: true });
  }

  get exhibit(): Exhibit | undefined {
    return this.#shown?.exhibit;
  }

  get game(): Game | undefined {
    return this.#shown?.game;
  }

  show(exhibit: Exhibit): void {
    const game = this.#table.session.stateAt(exhibit.node);
    this.close();
    this.#playOut(exhibit, exhibit.line ? asSetUp(game) : game, exhibit.line ?? []);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#shown = undefined;
  }

  #playOut(exhibit: Exhibit, game: Game, [at, ...rest]: readonly Point[]): void {
    this.#shown = { exhibit, game };
    if (at !== undefined && game.status === 'playing') {
      const next = (): void => this.#playOut(exhibit, play(game, forcedStone(game, at)), rest);
      const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
      this.#timer = setTimeout(next, isStill ? 0 : STONE_INTERVAL);
    }
    this.#table.redraw();
  }
}

/** The same stones with no history, so that those which follow are numbered from 1. */
function asSetUp(game: Game): Game {
  const { size, rule, toMove } = game;
  const points = Array.from(game.cells, (_, index) =>
    pointAt({ width: size, height: size }, index),
  );
  const stones = (colour: Colour): Point[] => points.filter((at) => stoneAt(game, at) === colour);
  return createGame({ size, rule, toMove, black: stones('black'), white: stones('white') });
}
