import {
  colourOf,
  createGame,
  opponentOf,
  play,
  playerToMove,
  renjuOpenings,
  rules as ruleNames,
  stoneAt,
  type Colour,
  type Game,
} from '@grid-games/gomoku';
import { levels, puzzleGrades, type Level } from '@grid-games/gomoku/engine';
import type { Point } from '@grid-games/grid-core';
import {
  pointSchema,
  v,
  type Result,
  type Rules,
  type Session,
  type Timeline,
} from '../../../kit/index.js';

/** The level of a set-up that names none. Saves and links depend on it. */
export const DEFAULT_LEVEL: Level = 3;

/** Stands for the level, in a choice and in a category. */
export const ADAPTIVE = 'adaptive';

/** The increment is in seconds. */
export const LONGEST_CLOCK = { minutes: 180, increment: 180 } as const;

const points = v.pipe(v.array(pointSchema), v.readonly());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const colour = v.picklist(['black', 'white']);
const properties = v.record(v.string(), v.pipe(v.array(v.string()), v.readonly()));

/** What an opened record says of its game, kept so that saving it again loses nothing. */
const about = v.object({
  players: v.object({ black: v.optional(v.string()), white: v.optional(v.string()) }),
  result: v.optional(
    v.object({
      winner: v.optional(colour),
      reason: v.optional(
        v.picklist(['five', 'foul', 'resignation', 'full-board', 'agreed-draw', 'time', 'forfeit']),
      ),
    }),
  ),
  comment: v.optional(v.string()),
  properties,
  /** How many steps its own line has, which is that of first children. Its result stands there. */
  length: v.optional(v.number()),
  /** Where the record stands in a file of many, which is kept as an attachment. */
  collection: v.optional(v.object({ id: v.string(), index: v.number() })),
});

const milliseconds = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** The time that each player begins with, and what each of their turns adds. */
const clock = v.object({
  initialMs: milliseconds(1000, LONGEST_CLOCK.minutes * 60_000),
  incrementMs: milliseconds(0, LONGEST_CLOCK.increment * 1000),
});

const setupSchema = v.object({
  size: v.number(),
  rule: v.picklist(ruleNames),
  opening: v.optional(v.picklist(['free', 'swap2'])),
  start: v.optional(v.object({ black: points, white: points, toMove: colour })),
  /** The id of a named opening, whose three moves come before the log's. */
  renjuOpening: v.optional(v.picklist(renjuOpenings.map(({ id }) => id))),
  clock: v.optional(clock),
  /** Which player the computer is. Two people play if there is none. */
  computer: v.optional(v.picklist(['first', 'second'])),
  /** Which player is a friend, by link. */
  friend: v.optional(v.picklist(['first', 'second'])),
  level: v.optional(v.picklist(levels)),
  /** An adaptive opponent has this in place of a level. */
  strength: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(levels.length))),
  /** In a puzzle, the computer defends as well as it can. In one with an `answer`, it attacks. */
  puzzle: v.optional(
    v.object({
      id: count,
      grade: v.picklist(puzzleGrades),
      moves: count,
      answer: v.optional(pointSchema),
    }),
  ),
  about: v.optional(about),
});

const stepSchema = v.object({
  /** A step of a record may hold only a comment or marks. */
  move: v.optional(
    v.union([
      v.object({ type: v.literal('resign'), colour, onTime: v.optional(v.boolean()) }),
      v.object({ type: v.literal('draw') }),
      v.object({ type: v.literal('pass') }),
      v.object({
        type: v.literal('set-up'),
        black: v.optional(points),
        white: v.optional(points),
        empty: v.optional(points),
        toMove: v.optional(colour),
      }),
      v.object({ type: v.literal('choose'), choice: v.picklist(['black', 'white', 'place-two']) }),
      v.object({ type: v.literal('foul'), at: pointSchema }),
      pointSchema,
    ]),
  ),
  properties: v.optional(properties),
  /** With the computer's defence in a puzzle: whether the player's win was still forced. */
  winKept: v.optional(v.boolean()),
  /** With the computer's attack in a puzzle: its forced win, from this stone on. */
  refutation: v.optional(points),
});

export type Setup = v.InferOutput<typeof setupSchema>;
export type TimeControl = v.InferOutput<typeof clock>;
export type About = v.InferOutput<typeof about>;
export type Step = v.InferOutput<typeof stepSchema>;
export type GomokuSession = Session<Setup, Game, Step>;
export type GomokuTimeline = Timeline<Setup, Game, Step>;

export function isComputersTurn(game: Game, setup: Setup): boolean {
  return game.status === 'playing' && playerToMove(game) === setup.computer;
}

export function isHelpAllowed({ setup, ending }: GomokuSession): boolean {
  return setup.friend === undefined || ending !== undefined;
}

/** The player's colour, where the other is the computer's or a friend's. */
export function ownColour(game: Game, { computer, friend }: Setup): Colour | undefined {
  const opponent = computer ?? friend;
  return opponent && opponentOf(colourOf(game, opponent));
}

/** The result of a game between two people. */
export function resultFor(winner: Colour | undefined): Result {
  return { won: false, drawn: winner === undefined, winner };
}

export function isLostOnTime({ ending }: Game): boolean {
  return ending?.type === 'resignation' && ending.onTime === true;
}

/** Whether the player chose the stones that the game starts with, in the editor or as a named opening. */
export function isFromPosition({ start, renjuOpening, puzzle, about: record }: Setup): boolean {
  return (start ?? renjuOpening) !== undefined && !puzzle && !record;
}

/** Only a game against the computer has one, and not from a position that the player chose. */
export function categoryOf(setup: Setup): string | undefined {
  const { computer, rule, size, level = DEFAULT_LEVEL, puzzle, about: record } = setup;
  if (record || computer === undefined || isFromPosition(setup)) return undefined;
  if (puzzle) return `puzzle:${puzzle.grade}`;
  return `${rule}:${size}:${setup.strength === undefined ? level : ADAPTIVE}`;
}

function resultOf(game: Game, setup: Setup): Result | undefined {
  const [record, own] = [setup.about, ownColour(game, setup)];
  // However its variations end, a record's result is the one that it states.
  if (record) return record.result && resultFor(record.result.winner);
  const how = isLostOnTime(game) && { onTime: true };
  if (own === undefined) return { ...resultFor(game.winner), ...how };
  return {
    ...how,
    category: categoryOf(setup),
    won: game.winner === own,
    drawn: game.winner === undefined,
    moves: game.moves.filter((at) => stoneAt(game, at) === own).length,
  };
}

export const rules: Rules<Setup, Game, Step> = {
  setupSchema,
  moveSchema: stepSchema,
  variations: true,
  hasDraws: true,
  start({ size, rule, opening, start, renjuOpening }) {
    const given: readonly Point[] =
      renjuOpenings.find(({ id }) => id === renjuOpening)?.moves ?? [];
    return given.reduce(play, createGame({ size, rule, opening, ...start }));
  },
  play: (game, { move }) => (move === undefined ? game : play(game, move)),
  phase(game) {
    if (game.status !== 'playing') return 'over';
    // A puzzle's time runs from the first look at it.
    return game.cells.some(Boolean) ? 'playing' : 'ready';
  },
  seatToMove(game, setup) {
    if (game.status === 'playing' && playerToMove(game) === setup.friend) return 'friend';
    return isComputersTurn(game, setup) ? 'computer' : 'person';
  },
  isByLink: ({ friend }) => friend !== undefined,
  isTimed: (setup) => setup.clock !== undefined,
  keepsTime: (setup) => setup.puzzle !== undefined,
  result: resultOf,
  retry: (_, setup) => ({ ...setup, about: undefined, friend: undefined }),
};
