import { FormatError } from '@grid-games/grid-core';
import * as v from 'valibot';
import { randomSeed } from '../../core/random-seed.js';
import { Session, type AnySession } from '../../core/session.js';
import { dailyId, type InitialSession } from '../../core/snapshot.js';
import type { GameCard, GameDefinition, Receipt } from '../../kit/contract.js';
import type { Choices, Preset } from '../../kit/setup-form.js';
import { notify } from '../../kit/widgets/notice.js';
import type { Route } from '../../platform/routes.js';
import { findCopies, pastGames } from '../../platform/storage/archive.js';
import { saveOf } from '../../platform/storage/autosave.js';
import { reconcile } from '../../platform/storage/copies.js';
import type { Save } from '../../platform/storage/formats.js';
import { addScores, dailyScores, scoresOf } from '../../platform/storage/scores.js';
import { Settings } from '../../platform/storage/settings.js';
import { localCopies } from '../../platform/storage/shelf.js';
import { dailyStanding, dayOf, hasChallenge, isLate } from '../progress/daily.js';
import { levelPlayed } from '../round/round.js';

const choicesSchema = { choices: v.fallback(v.record(v.string(), v.string()), {}) };

/** Which of the game that an address asks for and the saved one to put on the screen. */
export function sessionToShow(
  wanted: AnySession | undefined,
  saved: AnySession | undefined,
): AnySession | undefined {
  const isAnotherTry = wanted?.daily !== undefined && wanted.daily === saved?.daily;
  const isOutdone = wanted?.result?.won && saved?.phase === 'over';
  return isAnotherTry && !isOutdone ? saved : (wanted ?? saved);
}

/** Whether one game shows the player the board of another, which can then set no record. */
export function spoils(shown: AnySession, other: AnySession): boolean {
  const boardOf = ({ retrySetup }: AnySession): string => JSON.stringify(retrySetup);
  return shown.id !== other.id && shown.assisted && boardOf(shown) === boardOf(other);
}

/** Makes a game's sessions, from every place that one can come from. */
export class Sessions {
  readonly #id: string;
  readonly #card: GameCard;
  readonly #game: GameDefinition;
  readonly #lifetime: AbortSignal;
  readonly #remembered: Settings<typeof choicesSchema>;

  constructor(card: GameCard, game: GameDefinition, lifetime: AbortSignal) {
    this.#id = card.id;
    this.#card = card;
    this.#game = game;
    this.#lifetime = lifetime;
    this.#remembered = new Settings(`${card.id}:setup`, choicesSchema);
  }

  /** The last choices that started a game. */
  get choices(): Choices {
    return { ...this.#game.setupForm.defaults, ...this.#remembered.values.choices };
  }

  async open(initial: InitialSession<unknown, unknown>): Promise<AnySession> {
    await this.#game.prepare?.(initial.setup, this.#lifetime);
    const session = new Session(this.#game.rules, initial);
    session.on('finished', (score) => {
      if (score) void addScores(this.#id, [isLate(score) ? { ...score, late: true } : score]);
    });
    return session;
  }

  /** Opens a save, with all that has become of its game in other copies. Throws if it is damaged. */
  async revive(save: Save): Promise<AnySession> {
    const { rules } = this.#game;
    const isTimed = v.is(rules.setupSchema, save.setup) && rules.isTimed?.(save.setup);
    return this.check(reconcile(save, await findCopies(this.#id, save.id), isTimed));
  }

  /** Opens what was stored or sent. Throws unless its set-up and every move keep to the rules. */
  async check(stored: InitialSession<unknown, unknown>): Promise<AnySession> {
    const { setupSchema, moveSchema } = this.#game.rules;
    try {
      // What is opened is the original, with any fields that a later release added.
      v.assert(setupSchema, stored.setup);
      for (const { move } of stored.entries ?? []) v.assert(moveSchema, move);
      return await this.open(stored);
    } catch {
      throw new FormatError('damaged-game', 'The game does not keep to the rules.');
    }
  }

  /** The stored games whose ids begin with a prefix, the latest first. */
  async find(prefix: string): Promise<AnySession[]> {
    const saves = await findCopies(this.#id, prefix, `${prefix}\uFFFF`);
    return Promise.all(saves.map((save) => this.check(save)));
  }

  /** The latest games in the history that can be opened. */
  async past(most: number): Promise<AnySession[]> {
    const { saves } = await pastGames(this.#id, most);
    const opened = await Promise.allSettled(saves.map((save) => this.check(save)));
    return opened.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  }

  /** Tells a session at once of what other tabs have written of its game. */
  absorbLocal(session: AnySession): void {
    this.#absorb(session, localCopies(this.#id, session.id));
  }

  /** Tells a session of every other copy of its game. Gives one that was played further, if any was. */
  async catchUp(session: AnySession): Promise<AnySession | undefined> {
    this.absorbLocal(session);
    const further = this.#absorb(session, await findCopies(this.#id, session.id));
    return further && this.check(further);
  }

  /** Throws if the choices are impossible, and otherwise remembers them. */
  async choose(choices: Choices): Promise<AnySession> {
    const session = await this.#create(choices);
    this.#remembered.change({ choices });
    return session;
  }

  preset(preset: Preset): Promise<AnySession> {
    const choose = (choices: Choices): Promise<AnySession> =>
      this.choose({ ...choices, ...preset.choices });
    return choose(this.choices).catch(() => choose(this.#game.setupForm.defaults));
  }

  /** What New gives: another game at the level of this one, or else by the last choices. */
  async after(session: AnySession): Promise<AnySession> {
    const [card, game] = [this.#card, this.#game];
    const setup = session.daily ? undefined : game.setupForm.following?.(session.setup);
    if (setup) return this.open({ setup: await setup });
    const level = levelPlayed({ card, game, session });
    return level === undefined ? this.again() : this.#level(level);
  }

  again(): Promise<AnySession> {
    // Only choices that worked are remembered, so any that fail were damaged in storage.
    return this.#create(this.choices).catch(() => this.#create(this.#game.setupForm.defaults));
  }

  /** A board that the player has seen before sets no record. */
  retry({ retrySetup: setup, daily, race }: AnySession): Promise<AnySession> {
    return this.open({ setup, daily, race, assisted: true });
  }

  /** The game that an address asks for, if it asks for more than the current one. */
  async follow({ kind, value = '' }: Route): Promise<AnySession | undefined> {
    if (kind === 'link') {
      const { decodeLink } = await import('../../platform/link.js');
      return this.check({ ...(await decodeLink(value)), assisted: true, shared: true });
    }
    if (kind === 'friend') {
      const letter = await (await import('../friends/letters.js')).decodeLetter(value);
      return this.#receive(letter.id, (known) => this.#game.receive?.(letter, known) ?? {});
    }
    if (kind === 'race' && this.#game.marksOf) {
      const { decodeChallenge, receiveChallenge } = await import('../friends/races.js');
      const challenge = await decodeChallenge(value);
      return this.#receive(challenge.id, (known) => receiveChallenge(this.#game, challenge, known));
    }
    if (kind === 'daily') return this.#daily(value || dayOf(new Date()));
    if (kind === 'level') return this.#level(Number(value) - 1);
    if (kind === 'new') return this.again();
    if (kind !== 'game') return undefined;
    const [save] = await findCopies(this.#id, value);
    if (save) return this.revive(save);
    throw new FormatError('unknown-game', 'This browser holds no such game.');
  }

  /** Applies a friend's link to the game that it names, if this browser has that. */
  async #receive(
    id: string,
    read: (known: AnySession | undefined) => Receipt,
  ): Promise<AnySession | undefined> {
    const [save] = await findCopies(this.#id, id);
    const known = save && (await this.revive(save));
    const { initial, notice } = read(known);
    const session = initial ? await this.check(initial) : known;
    if (notice) notify(notice);
    return session;
  }

  /** A level of the ladder, by its place from 0. */
  async #level(index: number): Promise<AnySession> {
    const level = this.#card.ladder?.[index];
    if (level === undefined) throw new FormatError('unknown-level', 'There is no such level.');
    return this.preset(level);
  }

  /** The try that won a day's challenge, or else the latest. */
  async #daily(daily: string): Promise<AnySession> {
    if (daily !== dayOf(new Date()) && !hasChallenge(daily))
      throw new FormatError('unknown-day', 'That day has no challenge yet.');
    const id = dailyId(daily);
    const { solved } = dailyStanding(await dailyScores(this.#id), daily);
    const won = solved ? await findCopies(this.#id, solved.id) : [];
    const save =
      won.find(({ ending, result }) => result?.won || ending?.result?.won) ??
      won[0] ??
      (await findCopies(this.#id, id, `${id}\uFFFF`))[0];
    return save
      ? this.revive(save)
      : this.open({ id, daily, setup: this.#game.setupForm.daily(daily) });
  }

  #absorb(session: AnySession, copies: readonly Save[]): Save | undefined {
    if (copies.length === 0) return undefined;
    const ours = saveOf(this.#id, session);
    const whole = reconcile(ours, copies, session.isTimed);
    const isBehind = whole.writer !== ours.writer;
    if (isBehind) session.pauseIfTimed();
    session.absorb(whole);
    return isBehind ? whole : undefined;
  }

  async #create(choices: Choices): Promise<AnySession> {
    const form = this.#game.setupForm;
    const setup = await form.setup(choices, randomSeed());
    return this.open({ setup: form.adapt?.(setup, await scoresOf(this.#id)) ?? setup });
  }
}
