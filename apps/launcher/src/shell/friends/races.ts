/** The links of a race: a board, and how its sender got through it. */
import * as v from 'valibot';
import { MAX_NAME_LENGTH, type Race, type Run } from '../../core/friend.js';
import type { AnySession } from '../../core/session.js';
import type { GameDefinition, Receipt } from '../../kit/contract.js';
import { damagedLink, decodeData, encodeData } from '../../platform/link-code.js';
import { text } from '../messages/index.js';
import { ownName, typedText } from './player-name.js';

/** A ghost's times are kept to this many milliseconds. */
const TICK = 50;
/** A longer run is thinned out, to fit in a link. */
const MOST_MARKS = 1500;
/** The marks of one move are this many milliseconds apart, where there is time. */
const MARK_TIME = 95;

/** A race as its sender has it. */
export interface Challenge extends Race {
  readonly setup: unknown;
}

const whole = v.pipe(v.number(), v.safeInteger());
const time = v.pipe(whole, v.minValue(0), v.maxValue(2 ** 32));
const flag = v.picklist([0, 1]);
const challengeSchema = v.tuple([
  // The ids of dailies and of games by link have a hyphen, so no race can name one.
  v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
  flag,
  v.unknown(),
  typedText(MAX_NAME_LENGTH),
  v.nullable(
    v.pipe(
      v.tuple([time, flag, flag, v.array(time), v.pipe(v.array(whole), v.maxLength(MOST_MARKS))]),
      v.check(([, , , times, marks]) => times.length === marks.length),
    ),
  ),
]);

const differences = (values: readonly number[]): number[] =>
  values.map((value, index) => value - (values[index - 1] ?? 0));

function sums(steps: readonly number[]): number[] {
  let sum = 0;
  return steps.map((step) => (sum += step));
}

function runOf(
  session: AnySession,
  marksOf: NonNullable<GameDefinition['marksOf']>,
): Run | undefined {
  const { log, result, assisted } = session;
  if (result === undefined || session.isSharedResult) return undefined;
  let last = 0;
  const moments = log.line.slice(0, log.depth).flatMap((node) => {
    const { parent, move, time: at } = log.entry(node);
    const marks = marksOf(session.stateAt(parent), move, session.stateAt(node));
    return marks.map((mark, index) => {
      last = Math.max(last, at - (marks.length - 1 - index) * MARK_TIME);
      return { mark, at: last };
    });
  });
  const every = Math.ceil(moments.length / MOST_MARKS);
  const kept = moments.filter((_, index) => (moments.length - 1 - index) % every === 0);
  const [times, marks] = [kept.map(({ at }) => at), kept.map(({ mark }) => mark)];
  return { time: session.timeAt(log.cursor), won: result.won, assisted, times, marks };
}

/** `undefined` if the game cannot be raced, or its board is too big for a link. */
export async function encodeChallenge(
  { marksOf, raceSetup }: GameDefinition,
  session: AnySession,
): Promise<string | undefined> {
  if (marksOf === undefined) return undefined;
  const { id, isHost } = session.race ?? { id: session.id, isHost: true };
  const run = runOf(session, marksOf);
  const ticks = run?.times.map((at) => Math.round(at / TICK)) ?? [];
  const packed = run && [
    run.time,
    +run.won,
    +run.assisted,
    differences(ticks),
    differences(run.marks),
  ];
  return encodeData([id, +isHost, raceSetup?.(session) ?? session.retrySetup, ownName(), packed]);
}

export function decodeChallenge(code: string): Promise<Challenge> {
  return decodeData(code, (data) => {
    const [id, isHost, setup, name, packed] = v.parse(challengeSchema, data);
    const run = packed && {
      time: packed[0],
      won: packed[1] === 1,
      assisted: packed[2] === 1,
      times: sums(packed[3]).map((ticks) => ticks * TICK),
      marks: sums(packed[4]),
    };
    return { id, isHost: isHost === 1, setup, name, run: run ?? undefined };
  });
}

/** What a challenge does, given the game with its id if this browser has one. */
export function receiveChallenge(
  { raceSetup }: GameDefinition,
  { setup, ...race }: Challenge,
  known: AnySession | undefined,
): Receipt {
  // A clock that runs from the first look waits until the player is ready.
  if (known === undefined)
    return { initial: { id: race.id, setup, paused: true, race: { ...race, isHost: false } } };
  const { isHost } = known.race ?? { isHost: true };
  const isOwn =
    race.isHost === isHost && (isHost || race.run?.time === known.timeAt(known.log.cursor));
  if (isOwn) return { notice: text.ownLink };
  if (race.run === undefined) return {};
  const boards = [known.setup, raceSetup?.(known) ?? known.retrySetup].map((each) =>
    JSON.stringify(each),
  );
  if (!boards.includes(JSON.stringify(setup))) throw damagedLink();
  return { initial: { ...known.snapshot(), race: { ...race, isHost } } };
}
