import { html, nothing, type TemplateResult } from 'lit-html';
import { LINK_GAME } from '../../core/friend.js';
import { START } from '../../core/move-log.js';
import { randomSeed } from '../../core/random-seed.js';
import type { SharedBoard } from '../../kit/contract.js';
import { button } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { download } from '../../platform/files.js';
import { encodeLink } from '../../platform/link.js';
import { addressOf, isLocalPage, type Route } from '../../platform/routes.js';
import { saveOf } from '../../platform/storage/autosave.js';
import { formatBackup } from '../../platform/storage/backup.js';
import type { Save } from '../../platform/storage/formats.js';
import { ownName } from '../friends/player-name.js';
import { encodeChallenge } from '../friends/races.js';
import { text } from '../messages/index.js';
import { resultLines } from '../round/result.js';
import type { Round } from '../round/round.js';
import { copyField } from './copy-field.js';
import { followLink, linkField, localPageWarning, nameField, qrCode } from './link-field.js';

interface Offer {
  readonly title: string;
  readonly hint: string;
  /** There is none for what is too big for a link, which is offered as a file. */
  readonly route: Route | undefined;
  readonly save: Save;
}

function offer({ title, hint, route, save }: Offer): TemplateResult {
  const saveFile = (): void =>
    download(`${save.game}.grid-games.json`, formatBackup({ saves: [save] }), 'application/json');
  return html`<div class="field">
    <h3>${title}</h3>
    <p class="hint">${route ? hint : text.tooBigForLink}</p>
    ${route ? linkField(title, route) : button({ icon: icons.save, label: text.saveAsFile, run: saveFile })}
  </div>`;
}

function resultOffer(lines: readonly string[]): TemplateResult {
  return html`<div class="field">
    <h3>${text.yourResult}</h3>
    ${copyField(text.yourResult, lines.join('\n'), lines.length + 1)}
  </div>`;
}

/** What is sent is a game of its own, which must not count as the receiver's challenge or record. */
function copyToSend({ card, session }: Round): Save {
  return {
    ...saveOf(card.id, session),
    ...(session.id.startsWith(LINK_GAME) && { setup: session.retrySetup }),
    id: randomSeed(),
    daily: undefined,
    friend: undefined,
    waitsFor: undefined,
    race: undefined,
    assisted: true,
    shared: true,
    ending: session.ending && { ...session.ending, assisted: true },
  };
}

function freshCopy(played: Save, setup: unknown): Save {
  return {
    ...played,
    setup,
    entries: [],
    cursor: START,
    tip: START,
    trace: [],
    elapsed: 0,
    phase: 'ready',
    result: undefined,
    ending: undefined,
    main: undefined,
    startNote: undefined,
    paused: false,
  };
}

export async function boardLinkPage(
  { title, hint, setup }: SharedBoard,
  round: Round,
): Promise<() => TemplateResult> {
  const value = await encodeLink({ setup });
  const route = value === undefined ? undefined : { game: round.card.id, kind: 'link', value };
  const save = freshCopy(copyToSend(round), setup);
  return () =>
    html`${localPageWarning()} ${offer({ title, hint, route, save })}
    ${route && !isLocalPage() ? qrCode(addressOf(route)) : nothing}`;
}

export async function sharePage(
  round: Round,
  lifetime: AbortSignal,
): Promise<() => TemplateResult> {
  const { card, game, session } = round;
  const played = copyToSend(round);
  const fresh = freshCopy(played, session.retrySetup);
  const routeOf = (kind: string, value: string | undefined): Route | undefined =>
    value === undefined ? undefined : { game: card.id, kind, value };
  const isRace = game.marksOf !== undefined && session.daily === undefined;

  async function boardRoute(): Promise<Route | undefined> {
    if (isRace) return routeOf('race', await encodeChallenge(game, session));
    return routeOf('daily', session.daily) ?? routeOf('link', await encodeLink(fresh));
  }

  const board = await followLink(ownName, boardRoute, lifetime);
  const moves = routeOf('link', await encodeLink(played));
  const hasRun = isRace && session.phase === 'over' && !session.isSharedResult;
  const kind = hasRun ? (session.race?.isHost === false ? 'answer' : 'race') : 'board';
  const lines = resultLines(round);
  return () => {
    const link = board.value && addressOf(board.value);
    return html`${localPageWarning()} ${isRace ? nameField() : nothing}
    ${lines && kind !== 'answer' ? resultOffer(link ? [...lines, link] : lines) : nothing}
    ${offer({ ...text.offers[kind], route: board.value, save: fresh })}
    ${isRace && link && !isLocalPage() ? qrCode(link) : nothing}
    ${played.entries.length > 0 ? offer({ ...text.offers.game, route: moves, save: played }) : nothing}`;
  };
}
