import {
  formatMoveList,
  formatPsq,
  formatSgf,
  parseRecords,
  type Game,
  type GameRecord,
} from '@grid-games/gomoku';
import {
  button,
  download,
  fileButton,
  html,
  icons,
  menu,
  optionsOf,
  pngOf,
  render,
  textForm,
  textOf,
  type Panel,
  type ShowPanel,
  type StartGame,
  type TemplateResult,
} from '../../../kit/index.js';
import { drawBoard } from '../board/drawing.js';
import { report, text } from '../messages/index.js';
import { gameOfRecord, recordOfSession } from '../model/record.js';
import type { GomokuSession, GomokuTimeline, Setup, Step } from '../model/rules.js';
import { settings } from '../model/settings.js';

const RECORD_PANEL = 'record';
const PICTURE_SIDE = 1200;

/** The file that a game on screen came from, so that its other games can be picked. */
const collections = new WeakMap<
  Setup,
  { readonly records: GameRecord[]; readonly index: number }
>();

type Start = StartGame<Setup, Step>;

async function show(startGame: Start, records: GameRecord[], index: number): Promise<void> {
  const record = records[index];
  if (record === undefined) return;
  const game = gameOfRecord(record);
  collections.set(game.setup, { records, index });
  // The record's times stand until the player makes a move.
  await startGame({ ...game, paused: true, assisted: true });
}

/** A record that names no rule or size takes those of the game on screen. */
export async function openRecord(
  source: File | string,
  { rule, size }: Setup,
  startGame: Start,
  showPanel: ShowPanel,
): Promise<void> {
  // Left open, the rule is freestyle unless the moves themselves show that it was standard.
  const records = parseRecords(await textOf(source), {
    size,
    rule: rule === 'freestyle' ? undefined : rule,
  });
  await show(startGame, records, 0);
  if (records.length > 1) showPanel(RECORD_PANEL);
}

async function savePicture(game: Game): Promise<void> {
  const holder = document.createElement('div');
  render(drawBoard({ game, ...settings.values }), holder);
  const svg = new XMLSerializer().serializeToString(holder.firstElementChild ?? holder);
  download('gomoku.png', await pngOf(svg, PICTURE_SIDE, PICTURE_SIDE), 'image/png');
}

function saveButtons(session: GomokuSession, timeline: GomokuTimeline): TemplateResult[] {
  const record = (): GameRecord => recordOfSession(session, timeline.line);
  const savers = {
    sgf: () => download('gomoku.sgf', formatSgf(record()), 'application/x-go-sgf'),
    psq: () => download('gomoku.psq', formatPsq(record()), 'application/octet-stream'),
    list: () => download('gomoku.txt', formatMoveList(record())),
    picture: () => savePicture(timeline.state),
  };
  return optionsOf(text.formats).map(({ value, label }) => {
    const run = (): Promise<void> => Promise.resolve().then(savers[value]).catch(report);
    return button({ icon: icons.save, label, run });
  });
}

/** Who played the game on screen, as a menu if its file holds more. */
function gamePicker(setup: Setup, startGame: Start): TemplateResult | undefined {
  const { records = [], index } = collections.get(setup) ?? {};
  if (records.length < 2) {
    const { black, white } = setup.about?.players ?? {};
    return black || white ? html`<p class="prose">${text.pairing(black, white)}</p>` : undefined;
  }
  const options = records.map(({ players }, place) => ({
    value: String(place),
    label: `${place + 1}. ${text.pairing(players.black, players.white)}`,
  }));
  const games = { name: 'game-in-file', label: text.gameInFile, options };
  return html`<div class="field">
    <label for=${games.name}>${games.label}</label>
    ${menu(games, String(index), (place) => show(startGame, records, Number(place)))}
  </div>`;
}

export function recordPanel(
  session: GomokuSession,
  timeline: GomokuTimeline,
  startGame: Start,
  openSource: (source: File | string) => Promise<void>,
): Panel {
  const { rule, size } = session.setup;
  const open = (source: File | string): void => void openSource(source).catch(report);
  return {
    id: RECORD_PANEL,
    title: text.record,
    render: () =>
      html`<div class="stack">
        ${gamePicker(session.setup, startGame)}
        <div class="field">
          ${fileButton(open)}
          <p class="hint">${text.openHint(text.rules[rule], size)}</p>
        </div>
        ${textForm({ label: text.pasted, submit: text.openPasted }, open)}
        <div class="field">
          <h2>${text.save}</h2>
          <div class="row halves">${saveButtons(session, timeline)}</div>
          <p class="hint">${text.saveHint}</p>
        </div>
      </div>`,
  };
}
