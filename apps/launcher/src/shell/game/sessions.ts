import { FormatError } from '@grid-games/grid-core';
import * as v from 'valibot';
import { randomSeed } from '../../core/random-seed.js';
import { Session, type AnySession, type InitialSession } from '../../core/session.js';
import type { GameDefinition } from '../../kit/contract.js';
import type { Choices } from '../../kit/setup-form.js';
import type { Route } from '../../platform/routes.js';
import { countScore } from '../../platform/storage/scores.js';
import { Settings } from '../../platform/storage/settings.js';
import { dayOf } from '../daily.js';

const choicesSchema = { choices: v.fallback(v.record(v.string(), v.string()), {}) };

/** Makes a game's sessions, from every place that one can come from. */
export class Sessions {
  readonly #id: string;
  readonly #game: GameDefinition;
  readonly #lifetime: AbortSignal;
  readonly #remembered: Settings<typeof choicesSchema>;

  constructor(id: string, game: GameDefinition, lifetime: AbortSignal) {
    this.#id = id;
    this.#game = game;
    this.#lifetime = lifetime;
    this.#remembered = new Settings(`${id}:setup`, choicesSchema);
  }

  /** The last choices that started a game. */
  get choices(): Choices {
    return { ...this.#game.setupForm.defaults, ...this.#remembered.values.choices };
  }

  async open(initial: InitialSession<unknown, unknown>): Promise<AnySession> {
    await this.#game.prepare?.(initial.setup, this.#lifetime);
    const session = new Session(this.#game.rules, initial);
    session.on('finished', (score) => score && session.markBestTime(countScore(this.#id, score)));
    return session;
  }

  /** Opens what was stored or sent. Throws unless its set-up and every move keep to the rules. */
  async revive(stored: InitialSession<unknown, unknown>): Promise<AnySession> {
    const { setupSchema, moveSchema } = this.#game.rules;
    try {
      const entries = stored.entries?.map((entry) => ({
        ...entry,
        move: v.parse(moveSchema, entry.move),
      }));
      return await this.open({ ...stored, setup: v.parse(setupSchema, stored.setup), entries });
    } catch {
      throw new FormatError('damaged-game', 'The game does not keep to the rules.');
    }
  }

  /** Throws if the choices are impossible, and otherwise remembers them. */
  async choose(choices: Choices): Promise<AnySession> {
    const session = await this.#create(choices);
    this.#remembered.change({ choices });
    return session;
  }

  again(): Promise<AnySession> {
    // Only choices that worked are remembered, so any that fail were damaged in storage.
    return this.#create(this.choices).catch(() => this.#create(this.#game.setupForm.defaults));
  }

  /** A board that the player has seen before sets no record. */
  retry({ retrySetup: setup, daily }: AnySession): Promise<AnySession> {
    return this.open({ setup, daily, assisted: true });
  }

  /** The game that an address asks for, if it asks for more than the current one. */
  async follow({ game, kind, value = '' }: Route): Promise<AnySession | undefined> {
    if (kind === 'link') {
      const { decodeLink } = await import('../../platform/link.js');
      return this.revive({ ...(await decodeLink(value)), assisted: true });
    }
    if (kind !== 'daily' && kind !== 'game') return undefined;
    const daily = dayOf(new Date());
    const id = kind === 'daily' ? `daily-${daily}` : value;
    const { findGame } = await import('../../platform/storage/archive.js');
    const save = await findGame(game, id);
    if (save) return this.revive(save);
    if (kind === 'game') throw new FormatError('unknown-game', 'This browser holds no such game.');
    return this.open({ id, daily, setup: this.#game.setupForm.daily(daily) });
  }

  async #create(choices: Choices): Promise<AnySession> {
    return this.open({ setup: this.#game.setupForm.setup(choices, randomSeed()) });
  }
}
