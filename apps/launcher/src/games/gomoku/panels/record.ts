import {
  formatMoveList,
  formatPsq,
  formatSgf,
  parseRecords,
  type Game,
  type GameRecord,
} from '@grid-games/gomoku';
import { html, render, type TemplateResult } from 'lit-html';
import type { Panel } from '../../../kit/contract.js';
import { download, pngOf, textOf } from '../../../platform/files.js';
import { button, fileButton, valueOf } from '../../../kit/widgets/controls.js';
import { icons } from '../../../kit/widgets/icons.js';
import { drawBoard } from '../board/drawing.js';
import { text } from '../messages/index.js';
import { gameOfRecord, recordOfSession } from '../record.js';
import type { GomokuTable, Setup } from '../rules.js';
import { settings } from '../settings.js';

const RECORD_PANEL = 'record';
const PICTURE_SIDE = 1200;

/** The file that a game on screen came from, so that its other games can be picked. */
const collections = new WeakMap<
  Setup,
  { readonly records: GameRecord[]; readonly index: number }
>();

function show(table: GomokuTable, records: GameRecord[], index: number): void {
  const record = records[index];
  if (record === undefined) return;
  const game = gameOfRecord(record);
  collections.set(game.setup, { records, index });
  // The record's times stand until the player makes a move.
  table.begin({ ...game, paused: true, assisted: true });
}

export async function openRecord(table: GomokuTable, source: File | string): Promise<void> {
  const { rule, size } = table.session.setup;
  // Left open, the rule is freestyle unless the moves themselves show that it was standard.
  const records = parseRecords(await textOf(source), {
    size,
    rule: rule === 'freestyle' ? undefined : rule,
  });
  show(table, records, 0);
  if (records.length > 1) table.showPanel(RECORD_PANEL);
}

async function savePicture(game: Game): Promise<void> {
  const holder = document.createElement('div');
  render(drawBoard({ game, ...settings.values }), holder);
  const svg = new XMLSerializer().serializeToString(holder.firstElementChild ?? holder);
  download('gomoku.png', await pngOf(svg, PICTURE_SIDE, PICTURE_SIDE), 'image/png');
}

function saveButtons(table: GomokuTable): TemplateResult[] {
  const { session } = table;
  const savers: [label: string, save: () => Promise<void> | void][] = [
    [
      text.formats.sgf,
      () => download('gomoku.sgf', formatSgf(recordOfSession(session)), 'application/x-go-sgf'),
    ],
    [
      text.formats.psq,
      () => download('gomoku.psq', formatPsq(recordOfSession(session)), 'application/octet-stream'),
    ],
    [text.formats.list, () => download('gomoku.txt', formatMoveList(recordOfSession(session)))],
    [text.formats.picture, () => savePicture(session.state)],
  ];
  return savers.map(([label, save]) => {
    const run = (): void => void Promise.resolve().then(save).catch(table.report);
    return button({ icon: icons.save, label, run });
  });
}

/** Who played the game on screen, as a menu if its file holds more. */
function gamePicker(table: GomokuTable): TemplateResult | undefined {
  const { setup } = table.session;
  const collection = collections.get(setup);
  if (collection === undefined || collection.records.length < 2) {
    const { black, white } = setup.about?.players ?? {};
    return black || white ? html`<p class="prose">${text.pairing(black, white)}</p>` : undefined;
  }
  const { records, index } = collection;
  return html`<div class="field">
    <label for="game-in-file">${text.gameInFile}</label>
    <select
      id="game-in-file"
      @change=${(event: Event) => show(table, records, Number(valueOf(event)))}
    >
      ${records.map(
        ({ players }, place) =>
          html`<option value=${place} .selected=${place === index}>
            ${place + 1}. ${text.pairing(players.black, players.white)}
          </option>`,
      )}
    </select>
  </div>`;
}

export function recordPanel(table: GomokuTable): Panel {
  const { rule, size } = table.session.setup;
  const open = (source: File | string): void => void openRecord(table, source).catch(table.report);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    open((event.currentTarget as HTMLFormElement).querySelector('textarea')?.value ?? '');
  };
  return {
    id: RECORD_PANEL,
    title: text.record,
    render: () =>
      html`<div class="stack">
        ${gamePicker(table)}
        <div class="field">
          ${fileButton(open)}
          <p class="hint">${text.openHint(text.rules[rule], size)}</p>
        </div>
        <form class="field" @submit=${submit}>
          <label for="typed-record">${text.pasted}</label>
          <textarea id="typed-record" rows="2" spellcheck="false" autocapitalize="off"></textarea>
          <button class="button">${text.openPasted}</button>
        </form>
        <div class="field">
          <h2>${text.save}</h2>
          <div class="row halves">${saveButtons(table)}</div>
          <p class="hint">${text.saveHint}</p>
        </div>
      </div>`,
  };
}
