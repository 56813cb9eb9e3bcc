import { FormatError } from '@grid-games/grid-core';
import * as v from 'valibot';
import type { Choices, GameDefinition } from '../../kit/contract.js';
import { dayOf } from '../daily/standing.js';
import { randomSeed } from '../../core/random-seed.js';
import type { Route } from '../../platform/routes.js';
import { Session, type Opening } from '../../core/session.js';
import { countScore } from '../../platform/storage/scores.js';
import { Settings } from '../../platform/storage/settings.js';

const choicesSchema = { choices: v.fallback(v.record(v.string(), v.string()), {}) };

/** Makes a game's sessions, from every place that one can come from. */
export class Dealer<Setup, State, Move> {
  readonly #game: GameDefinition<Setup, State, Move>;
  readonly #remembered: Settings<typeof choicesSchema>;

  constructor(game: GameDefinition<Setup, State, Move>) {
    this.#game = game;
    this.#remembered = new Settings(`${game.card.id}:setup`, choicesSchema);
  }

  /** The last choices that started a game. */
  get choices(): Choices {
    return { ...this.#game.setupForm.defaults, ...this.#remembered.values.choices };
  }

  open(opening: Opening<Setup, Move>): Session<Setup, State, Move> {
    const { card, rules } = this.#game;
    return new Session(rules, opening, (score) => countScore(card.id, score));
  }

  /** Opens what was stored or sent. Throws unless its set-up and every move keep to the rules. */
  revive(stored: Opening<unknown, unknown>): Session<Setup, State, Move> {
    const { setupSchema, moveSchema } = this.#game.rules;
    try {
      const entries = stored.entries?.map((entry) => ({
        ...entry,
        move: v.parse(moveSchema, entry.move),
      }));
      return this.open({ ...stored, setup: v.parse(setupSchema, stored.setup), entries });
    } catch {
      throw new FormatError('damaged-game', 'The game does not keep to the rules.');
    }
  }

  /** Throws if the choices are impossible, and otherwise remembers them. */
  choose(choices: Choices): Session<Setup, State, Move> {
    const session = this.#deal(choices);
    this.#remembered.change({ choices });
    return session;
  }

  again(): Session<Setup, State, Move> {
    try {
      return this.#deal(this.choices);
    } catch {
      // Only choices that worked are remembered, so these were damaged in storage.
      return this.#deal(this.#game.setupForm.defaults);
    }
  }

  /** The set-up that plays a session's board from the start. */
  boardOf(session: Session<Setup, State, Move>): Setup {
    const latest = session.stateAt(session.log.line.at(-1) ?? session.log.cursor);
    return this.#game.rules.retry?.(latest, session.setup) ?? session.setup;
  }

  /** A board that the player has seen before sets no record. */
  retry(session: Session<Setup, State, Move>): Session<Setup, State, Move> {
    return this.open({ setup: this.boardOf(session), daily: session.daily, assisted: true });
  }

  /** The game that an address asks for, if it asks for more than the current one. */
  async follow({
    game,
    kind,
    value = '',
  }: Route): Promise<Session<Setup, State, Move> | undefined> {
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
    return this.open({ id, daily, setup: await this.#game.setupForm.daily(daily) });
  }

  #deal(choices: Choices): Session<Setup, State, Move> {
    return this.open({ setup: this.#game.setupForm.setup(choices, randomSeed()) });
  }
}
