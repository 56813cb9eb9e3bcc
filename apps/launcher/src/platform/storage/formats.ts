/**
 * What is stored, as described in docs/formats/saves.md. A game's own parts are checked by its rules.
 * Every object is loose, so that fields which a later release adds are kept.
 */
import * as v from 'valibot';
import { MAX_MOVES } from '../../core/rules.js';
import type { Unreadable } from './store.js';

export const FORMAT_VERSION = 1;

/** The last moment that a `Date` can show. */
const END_OF_TIME = 8.64e15;

const version = v.literal(FORMAT_VERSION);
const milliseconds = v.pipe(v.number(), v.minValue(0), v.maxValue(END_OF_TIME));
const node = v.pipe(v.number(), v.integer());
const day = v.pipe(v.string(), v.isoDate());
const result = looseObject({
  category: v.optional(v.string()),
  won: v.boolean(),
  drawn: v.optional(v.boolean()),
  count: v.optional(v.number()),
  moves: v.optional(v.number()),
  winner: v.optional(v.string()),
  onTime: v.optional(v.boolean()),
});

export const gameIdSchema = v.pipe(v.string(), v.regex(/^[a-z-]+$/));

/** Keeps unknown fields, and leaves them out of the type. */
function looseObject<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, undefined> {
  return v.looseObject(entries) as unknown as v.ObjectSchema<Entries, undefined>;
}

export const entrySchema = looseObject({
  parent: node,
  move: v.unknown(),
  time: milliseconds,
  note: v.optional(v.string()),
});

const numbers = v.pipe(v.array(v.number()), v.readonly());
const friend = looseObject({
  name: v.optional(v.string()),
  message: v.optional(v.string()),
  offersDraw: v.optional(v.boolean()),
  wasOfferedDraw: v.optional(v.boolean()),
  known: v.optional(v.number()),
  crossed: v.optional(v.string()),
});
const race = looseObject({
  id: v.string(),
  isHost: v.boolean(),
  name: v.optional(v.string()),
  run: v.optional(
    looseObject({
      time: milliseconds,
      won: v.boolean(),
      assisted: v.boolean(),
      times: numbers,
      marks: numbers,
    }),
  ),
});

export const saveSchema = looseObject({
  version,
  game: gameIdSchema,
  id: v.pipe(v.string(), v.regex(/^[\w~-]+$/)),
  /** Tells this copy of the game from others. */
  writer: v.string(),
  savedAt: milliseconds,
  playedAt: milliseconds,
  phase: v.picklist(['ready', 'playing', 'over']),
  /** Like the phase, this is of the position at the cursor. */
  result: v.optional(result),
  ending: v.optional(
    looseObject({ result: v.optional(result), time: milliseconds, assisted: v.boolean() }),
  ),
  daily: v.optional(day),
  friend: v.optional(friend),
  /** As the phase is, this is kept for home, which has no rules to work it out. */
  waitsFor: v.optional(v.picklist(['move', 'send', 'friend'])),
  race: v.optional(race),
  shared: v.optional(v.boolean()),
  setup: v.unknown(),
  // Counted first, so that a log past the limit is refused before its entries are read.
  entries: v.pipe(
    v.custom<unknown>((entries) => Array.isArray(entries) && entries.length <= MAX_MOVES),
    v.array(entrySchema),
    v.readonly(),
  ),
  cursor: node,
  tip: node,
  main: v.optional(node),
  startNote: v.optional(v.string()),
  elapsed: milliseconds,
  trace: v.pipe(v.array(numbers), v.readonly()),
  paused: v.boolean(),
  assisted: v.boolean(),
  bestTime: v.boolean(),
});

export const scoreSchema = looseObject({
  ...result.entries,
  category: v.string(),
  /** The game's. */
  id: v.string(),
  at: milliseconds,
  time: milliseconds,
  assisted: v.boolean(),
  daily: v.optional(day),
  late: v.optional(v.boolean()),
});

export const scoresSchema = v.object({ version, scores: v.array(scoreSchema) });

export type Save = v.InferOutput<typeof saveSchema>;

/** Checks stored data, and tells what a later release wrote from what is damaged. */
export function readVersioned<Data extends object>(
  schema: v.GenericSchema<unknown, Data>,
  data: unknown,
): Data | Unreadable {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return checked.output;
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), data)
    ? 'newer'
    : 'damaged';
}

/** Whether a save holds anything of the player's. */
export function isBegun({ entries, startNote, friend }: Save): boolean {
  return entries.length > 0 || startNote !== undefined || friend !== undefined;
}
