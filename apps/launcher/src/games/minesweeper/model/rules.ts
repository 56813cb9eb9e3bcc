import {
  checkInteger,
  checkPoint,
  InputError,
  pointAt,
  samePoint,
  type Point,
  type Size,
} from '@grid-games/grid-core';
import {
  boardOf,
  cellAt,
  createGame,
  play,
  reasonings,
  withBoard,
  type Board,
  type Game,
} from '@grid-games/minesweeper';
import { CHALLENGE, pointSchema, v, type Rules, type Session } from '../../../kit/index.js';
import { MODES } from './categories.js';
import { sizeKey } from './ladder.js';
import { packMines, unpackMines } from './layout.js';
import { MAX_SIDE, MIN_SIDE } from './playable-size.js';

/** An opening may take up a smaller board altogether. */
const MIN_SIDE_FOR_OPENING = 4;
const OPENING_CELLS = 9;

/** The seed of a daily challenge. */
const IS_DATE = /^\d{4}-\d\d-\d\d$/;

/** A board with a `start` opens there by itself. */
const frame = { width: v.number(), height: v.number(), start: v.optional(pointSchema) };

const randomSchema = v.object({
  ...frame,
  mines: v.number(),
  mode: v.picklist(MODES),
  /** The reasoning that a no-guess board takes, if the player chose it. */
  grade: v.optional(v.picklist(reasonings)),
  /** The most that it may take, where the player chose none. */
  maxGrade: v.optional(v.picklist(reasonings)),
  seed: v.string(),
});
const knownSchema = v.object({
  ...frame,
  layout: v.string(),
  fair: v.optional(v.literal(true)),
  /** The clock runs from the first look, as it did for the friend who made the first click. */
  timed: v.optional(v.literal(true)),
});

const stepSchema = v.variant('type', [
  v.object({ type: v.picklist(['flag', 'question']), at: pointSchema }),
  // A guess that a fair game spared carries the mines that were laid again for it.
  v.object({
    type: v.picklist(['reveal', 'chord']),
    at: pointSchema,
    layout: v.optional(v.string()),
  }),
  // The first reveal carries the mines that were laid for it, so a save never needs the generator.
  v.object({ type: v.literal('lay'), at: pointSchema, layout: v.string() }),
]);

export type RandomSetup = v.InferOutput<typeof randomSchema>;
export type Setup = RandomSetup | v.InferOutput<typeof knownSchema>;
export type Step = v.InferOutput<typeof stepSchema>;

export interface State {
  readonly game: Game;
  readonly opensItself: boolean;
  /** Whether a forced guess is safe. */
  readonly isFair: boolean;
  /** Whether the clock has started. On a board that opens itself, it waits for the player. */
  readonly begun: boolean;
}

export type MinesweeperSession = Session<Setup, State, Step>;

export function categoryOf(setup: Setup): string {
  if ('layout' in setup) return 'known';
  // A board that opens itself can be studied before its clock starts, so it sets no level's record.
  if (setup.start) return IS_DATE.test(setup.seed) ? 'daily' : CHALLENGE;
  return [sizeKey(setup), setup.mode, setup.grade].filter(Boolean).join(':');
}

/** The same board on the same terms. */
export function raceSetup({ setup, retrySetup }: MinesweeperSession): Setup {
  const isTimed = 'layout' in retrySetup && (setup.start === undefined || 'timed' in setup);
  return isTimed ? { ...retrySetup, timed: true } : retrySetup;
}

/** The set-up that plays a finished board. */
export function knownSetup(board: Board): Setup {
  const { width, height, mines, start } = board;
  const startsSafely = start !== undefined && !mines.some((mine) => samePoint(mine, start));
  return { width, height, layout: packMines(board), ...(startsSafely && { start }) };
}

function coveredBoard({ width, height }: Size, layout: string, start: Point | undefined): Game {
  const mines = unpackMines({ width, height }, layout);
  if (start && mines.some((mine) => samePoint(mine, start)))
    throw new InputError('bad-layout', 'The start cell is a mine.', { field: 'layout' });
  return createGame({ board: { width, height, mines, start } });
}

function firstGame(setup: Setup): Game {
  const { width, height, start } = setup;
  const opening = 'mode' in setup && (setup.mode === 'opening' || setup.mode === 'fair');
  checkInteger('width', width, opening ? MIN_SIDE_FOR_OPENING : MIN_SIDE, MAX_SIDE);
  checkInteger('height', height, opening ? MIN_SIDE_FOR_OPENING : MIN_SIDE, MAX_SIDE);
  if (start) checkPoint('start', start, setup);
  if ('layout' in setup) {
    const game = coveredBoard(setup, setup.layout, start);
    return start ? play(game, { type: 'reveal', at: start }) : game;
  }
  const { mines, seed } = setup;
  checkInteger('mines', mines, 1, width * height - (opening ? OPENING_CELLS : 1));
  return createGame({ width, height, mines, seed, firstCell: opening ? 'opening' : 'safe' });
}

/** Puts mines under a board that has only marks on it, and opens the first cell. */
function lay(marked: Game, layout: string, start: Point): Game {
  let game = coveredBoard(marked, layout, start);
  if (boardOf(marked) || game.mines !== marked.mines)
    throw new InputError('bad-layout', 'The layout is not for this game.', { field: 'layout' });
  for (const index of marked.cells.keys()) {
    const at = pointAt(marked, index);
    const cell = cellAt(marked, at);
    if ((cell === 'flag' || cell === 'question') && !samePoint(at, start))
      game = play(game, { type: cell, at });
  }
  return play(game, { type: 'reveal', at: start });
}

function layAgain({ game, isFair }: State, layout: string): Game {
  const board = boardOf(game);
  if (!isFair || board === undefined)
    throw new InputError('bad-layout', 'Only a fair game moves its mines.', { field: 'layout' });
  return withBoard(game, { ...board, mines: unpackMines(game, layout) });
}

export const rules: Rules<Setup, State, Step> = {
  setupSchema: v.union([randomSchema, knownSchema]),
  moveSchema: stepSchema,
  start: (setup) => ({
    game: firstGame(setup),
    opensItself: setup.start !== undefined,
    isFair: 'mode' in setup ? setup.mode === 'fair' : setup.fair === true,
    begun: 'timed' in setup && setup.start !== undefined,
  }),
  play(state, step) {
    if (step.type === 'lay')
      return { ...state, game: lay(state.game, step.layout, step.at), begun: !state.opensItself };
    if (step.type === 'reveal' && boardOf(state.game) === undefined)
      throw new InputError('mines-not-laid', 'The first reveal must lay the mines.');
    const layout = 'layout' in step ? step.layout : undefined;
    const before = layout === undefined ? state.game : layAgain(state, layout);
    const game = play(before, step);
    return game === before ? state : { ...state, game, begun: game.status !== 'ready' };
  },
  phase({ game, begun }) {
    if (game.status === 'won' || game.status === 'lost') return 'over';
    return begun ? 'playing' : 'ready';
  },
  seatToMove: ({ game, opensItself }) =>
    opensItself && game.status === 'ready' ? 'computer' : 'person',
  retry({ game, isFair }, setup) {
    const board = boardOf(game);
    return board ? { ...knownSetup(board), ...(isFair && { fair: true }) } : setup;
  },
  settle({ game }, setup) {
    const start = { x: Math.floor(setup.width / 2), y: Math.floor(setup.height / 2) };
    return (boardOf(game) ?? setup.start) ? undefined : { ...setup, start };
  },
  result: ({ game }, setup) => ({ category: categoryOf(setup), won: game.status === 'won' }),
};
