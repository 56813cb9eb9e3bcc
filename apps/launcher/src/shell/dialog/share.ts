import { html, type TemplateResult } from 'lit-html';
import { START } from '../../core/move-log.js';
import { randomSeed } from '../../core/random-seed.js';
import { button } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { download } from '../../platform/files.js';
import { encodeLink } from '../../platform/link.js';
import { addressOf } from '../../platform/routes.js';
import { saveOf } from '../../platform/storage/autosave.js';
import { formatBackup } from '../../platform/storage/backup.js';
import type { Save } from '../../platform/storage/formats.js';
import { text } from '../messages/index.js';
import { copyField } from './copy-field.js';
import type { Subject } from './subject.js';

async function offer(save: Save, title: string, hint: string): Promise<TemplateResult> {
  const code = await encodeLink(save);
  const saveFile = (): void =>
    download(`${save.game}.grid-games.json`, formatBackup({ saves: [save] }), 'application/json');
  return html`<div class="field">
    <h2>${title}</h2>
    <p class="hint">${code === undefined ? text.tooBigForLink : hint}</p>
    ${
      code === undefined
        ? button({ icon: icons.save, label: text.saveAsFile, run: saveFile })
        : copyField(title, addressOf({ game: save.game, kind: 'link', value: code }))
    }
  </div>`;
}

export async function sharePage({ card, session }: Subject): Promise<() => TemplateResult> {
  // What is sent is a game of its own, which must not count as the receiver's challenge or record.
  const played: Save = {
    ...saveOf(card.id, session),
    id: randomSeed(),
    daily: undefined,
    assisted: true,
    ending: session.ending && { ...session.ending, assisted: true },
  };
  const fresh: Save = {
    ...played,
    setup: session.retrySetup,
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
  const offers = [await offer(fresh, text.shareBoard, text.shareBoardHint)];
  if (played.entries.length > 0)
    offers.push(await offer(played, text.shareGame, text.shareGameHint));
  return () => html`${offers}`;
}
