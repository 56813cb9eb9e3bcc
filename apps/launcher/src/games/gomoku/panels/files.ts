import type { Game, GameRecord } from '@grid-games/gomoku';
import {
  download,
  html,
  kitText,
  menu,
  openSection,
  optionsOf,
  pngOf,
  render,
  saveSection,
  type Action,
  type OpenFile,
  type Panel,
} from '../../../kit/index.js';
import { drawBoard } from '../board/drawing.js';
import { report, text } from '../messages/index.js';
import { recordOfSession } from '../model/record.js';
import type { GomokuSession, GomokuTimeline } from '../model/rules.js';
import { settings } from '../model/settings.js';
import type * as Writers from '../model/write-records.js';
import { assumedRule, MOST_LISTED, type RecordFiles } from '../scenes/record-files.js';
import { FILES_PANEL } from '../scenes/scene.js';
import { gamePicker } from './game-picker.js';

const PICTURE_SIDE = 1200;
const BYTES = 'application/octet-stream';

async function savePicture(game: Game): Promise<void> {
  const holder = document.createElement('div');
  render(drawBoard({ game, ...settings.values }), holder);
  const svg = new XMLSerializer().serializeToString(holder.firstElementChild ?? holder);
  download('gomoku.png', await pngOf(svg, PICTURE_SIDE, PICTURE_SIDE), 'image/png');
}

function saveButtons(
  session: GomokuSession,
  timeline: GomokuTimeline,
  files: RecordFiles,
): Action[] {
  const record = (): GameRecord => recordOfSession(session);
  const writers = (): Promise<typeof Writers> => import('../model/write-records.js');
  const savers = {
    async sgf() {
      const [{ formatSgf }, records] = [await writers(), await files.records()];
      download(
        'gomoku.sgf',
        records.map((each) => formatSgf(each)).join(''),
        'application/x-go-sgf',
      );
    },
    psq: async () => download('gomoku.psq', (await writers()).formatPsq(record()), BYTES),
    lib: async () =>
      download('gomoku.lib', (await writers()).formatRenLib(record()).slice(), BYTES),
    list: async () => download('gomoku.txt', (await writers()).formatMoveList(record())),
    picture: () => savePicture(timeline.state),
  };
  return optionsOf(text.formats).map(({ value, label }) => {
    const run = (): Promise<void> => Promise.resolve().then(savers[value]).catch(report);
    return { label, run };
  });
}

function saveAllHint({ games }: RecordFiles): string | undefined {
  return games && games.length <= MOST_LISTED ? text.saveAllHint(games.length) : undefined;
}

export function filesPanel(
  session: GomokuSession,
  timeline: GomokuTimeline,
  files: RecordFiles,
  open: OpenFile,
): Panel {
  const words = { hint: text.openHint(session.setup.size), label: text.pasted };
  const rules = { name: 'record-rule', label: text.recordRule, options: optionsOf(text.rules) };
  return {
    id: FILES_PANEL,
    title: kitText.files,
    isPage: true,
    render: () =>
      html`<div class="stack">
        ${gamePicker(session.setup, files)} ${openSection(words, open)}
        <div class="field">
          <label for=${rules.name}>${rules.label}</label>
          ${menu(rules, assumedRule.value, (chosen) => (assumedRule.value = chosen))}
        </div>
        ${saveSection(saveButtons(session, timeline, files), html`<p class="hint">${text.saveHint} ${saveAllHint(files)}</p>`)}
      </div>`,
  };
}
