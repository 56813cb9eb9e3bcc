import * as v from 'valibot';
import type { Result } from '../contract.js';
import { readJson, setAside, writeText } from './store.js';

const FORMAT_VERSION = 1;

const standingSchema = v.object({
  played: v.number(),
  won: v.number(),
  streak: v.number(),
  bestStreak: v.number(),
  /** Milliseconds. */
  bestTime: v.optional(v.number()),
});
const storedSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  standings: v.record(v.string(), standingSchema),
});

/** A player's unassisted games in one category. */
export type Standing = v.InferOutput<typeof standingSchema>;

const keyOf = (game: string): string => `statistics:${game}`;

function read(game: string): Record<string, Standing> | undefined {
  const stored = v.safeParse(storedSchema, readJson(keyOf(game)));
  return stored.success ? stored.output.standings : undefined;
}

/** A game's standings, by category. */
export function standingsOf(game: string): Readonly<Record<string, Standing>> {
  return read(game) ?? {};
}

/** Counts a finished game, and says whether its time is the best so far. */
export function countResult(game: string, { category, won }: Result, time: number): boolean {
  const standings = read(game);
  if (standings === undefined) setAside(keyOf(game));
  const before = standings?.[category] ?? { played: 0, won: 0, streak: 0, bestStreak: 0 };
  const isBest = won && time < (before.bestTime ?? Infinity);
  const streak = won ? before.streak + 1 : 0;
  const after: Standing = {
    played: before.played + 1,
    won: before.won + Number(won),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    bestTime: isBest ? time : before.bestTime,
  };
  writeText(
    keyOf(game),
    JSON.stringify({ version: FORMAT_VERSION, standings: { ...standings, [category]: after } }),
  );
  return isBest;
}
