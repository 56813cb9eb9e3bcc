import type { Game } from '@grid-games/gomoku';
import {
  icon,
  icons,
  kitText,
  type Action,
  type GameContext,
  type Status,
  type Steps,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { followCrossed, rematchOf } from '../model/letters.js';
import type { Setup, Step } from '../model/rules.js';

const qrIcon = icon(
  'M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h2.5v2.5H14ZM20 14v.01M17.5 20H20v-2.5M14 20h.01',
);

type Context = Pick<GameContext<Setup, Game, Step>, 'session' | 'send' | 'startGame' | 'findGames'>;

/** What the status and the buttons say in a game against a friend by link. */
export class LinkGame {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Undo takes back a move that has not been sent, and nothing else. */
  get steps(): Steps | undefined {
    const { session } = this.#context;
    if (session.ending) return undefined;
    const { cursor, depth, entries } = session.log;
    const step = Number(depth > (session.friend?.known ?? 0) && cursor === entries.length - 1);
    const goToStep = (to: number): unknown => Math.max(to, 0) < step && session.retract();
    return { step, lastStep: step, goToStep };
  }

  /** Adds to the status that a game on one screen would have. */
  status(plain: Status): Status {
    const { session, send, startGame } = this.#context;
    const { friend, waitsFor, log } = session;
    const name = friend?.name ?? kitText.friend;
    const aside = friend?.message && text.byLink.says(name, friend.message);
    const sending = [
      {
        label: waitsFor === 'send' ? text.byLink.send : text.byLink.sendAgain,
        run: () => send('now'),
      },
      { icon: qrIcon, label: text.byLink.qrAndMessage, run: () => send('dialog') },
    ];
    const rematch = { label: text.byLink.rematch, run: () => this.#rematch() };
    if (plain.headline !== undefined)
      return {
        ...plain,
        aside,
        ...(waitsFor ? { next: sending[0], actions: [rematch] } : { next: rematch }),
      };
    if (session.ending) return plain;
    if (friend?.crossed !== undefined) {
      const keep = {
        icon: icons.close,
        label: text.byLink.keepMine,
        run: () => session.noteFriend({ crossed: undefined }),
      };
      const follow = { label: text.byLink.useTheirs, run: () => startGame(followCrossed(session)) };
      return { message: text.byLink.crossed, tone: 'loss', actions: [follow, keep] };
    }
    if (waitsFor === 'send')
      return {
        message: log.depth > 0 ? text.byLink.toSend : text.byLink.toInvite,
        actions: sending,
      };
    if (waitsFor === 'friend') return { message: text.byLink.waiting(name), actions: sending };
    if (!friend?.offersDraw || friend.known !== log.depth) return { ...plain, aside };
    const accept = {
      label: text.byLink.accept,
      run: () => session.play({ move: { type: 'draw' } }),
    };
    const message = text.sentences([plain.message, text.byLink.offersDraw(name)]);
    return { message, aside, actions: [...(plain.actions ?? []), accept] };
  }

  /** An offer goes with a move. */
  get drawOffer(): Action {
    const { session, send } = this.#context;
    return {
      label: kitText.offerDraw,
      disabled: session.waitsFor === 'move',
      run: () => send('draw'),
    };
  }

  async #rematch(): Promise<void> {
    const { session, startGame, findGames } = this.#context;
    const rematch = rematchOf(session);
    const begun = (await findGames(rematch.id)).find(({ id }) => id === rematch.id);
    await startGame(begun?.snapshot() ?? rematch);
  }
}
