/** What is stored, as described in docs/formats/saves.md. A game's own parts are checked by its rules. */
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
const result = v.object({ category: v.string(), won: v.boolean() });

export const entrySchema = v.object({
  parent: node,
  move: v.unknown(),
  time: milliseconds,
  note: v.optional(v.string()),
});

export const saveSchema = v.object({
  version,
  game: v.pipe(v.string(), v.regex(/^[a-z-]+$/)),
  id: v.pipe(v.string(), v.regex(/^[\w~-]+$/)),
  /** The page load that wrote this. */
  writer: v.string(),
  savedAt: milliseconds,
  playedAt: milliseconds,
  phase: v.picklist(['ready', 'playing', 'over']),
  result: v.optional(result),
  daily: v.optional(day),
  setup: v.unknown(),
  // Counted first, so that a log past the limit is refused before its entries are read.
  entries: v.pipe(
    v.custom<unknown>((entries) => Array.isArray(entries) && entries.length <= MAX_MOVES),
    v.array(entrySchema),
    v.readonly(),
  ),
  cursor: node,
  tip: node,
  elapsed: milliseconds,
  trace: v.pipe(v.array(v.pipe(v.array(v.number()), v.readonly())), v.readonly()),
  paused: v.boolean(),
  assisted: v.boolean(),
  bestTime: v.boolean(),
});

export const scoreSchema = v.object({
  ...result.entries,
  /** The game's. */
  id: v.string(),
  at: milliseconds,
  time: milliseconds,
  assisted: v.boolean(),
  daily: v.optional(day),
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

/** Whether one save is the same game as another, played on at least as far. */
export function continues(later: Save, earlier: Save): boolean {
  return (
    later.id === earlier.id &&
    earlier.entries.every(({ parent, move, note }, index) => {
      const twin = later.entries[index];
      return (
        twin?.parent === parent &&
        (note === undefined || twin.note === note) &&
        JSON.stringify(twin.move) === JSON.stringify(move)
      );
    })
  );
}
