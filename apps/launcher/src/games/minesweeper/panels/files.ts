import { GridGamesError } from '@grid-games/grid-core';
import { formatMbf } from '@grid-games/minesweeper';
import {
  download,
  html,
  kitText,
  notify,
  openSection,
  saveSection,
  type OpenFile,
  type Panel,
  type TemplateResult,
} from '../../../kit/index.js';
import { report, text } from '../messages/index.js';
import { ReplayScene } from '../scenes/replay.js';
import type { MinesweeperScenes } from '../scenes/scenes.js';
import type { FileClient } from '../worker/client.js';
import type { Review } from '../worker/review.js';

const BINARY = 'application/octet-stream';

function reportEvf(error: unknown): void {
  if (error instanceof GridGamesError && error.details.field === 'timeMs')
    notify(text.review.tooLongForEvf, { tone: 'error' });
  else report(error);
}

function saveButtons(files: FileClient, { replay }: Review): TemplateResult {
  const saveRawvf = (): Promise<void> =>
    files
      .call((calls) => calls.formatRawvf(replay))
      .then((rawvf) => download('minesweeper.rawvf', rawvf), report);
  const saveEvf = (): Promise<void> =>
    files
      .call((calls) => calls.formatEvf(replay))
      .then((evf) => download('minesweeper.evf', evf.slice(), BINARY), reportEvf);
  const saveBoard = (): void =>
    download('minesweeper.mbf', formatMbf(replay.board).slice(), BINARY);
  return saveSection([
    { label: text.review.replayAs('RAWVF'), run: saveRawvf },
    { label: text.review.replayAs('EVF'), run: saveEvf },
    { label: text.review.boardAs('MBF'), run: saveBoard },
  ]);
}

export function filesPanel(scenes: MinesweeperScenes, open: OpenFile): Panel {
  function render(): TemplateResult {
    const { current, play, files } = scenes;
    const review = current instanceof ReplayScene ? current.review : play.review.value.result;
    return html`<div class="stack">
      ${openSection(text.opening, open)}
      ${review ? saveButtons(files, review) : html`<p class="hint">${text.review.nothingToSave}</p>`}
    </div>`;
  }
  return { id: 'files', title: kitText.files, isPage: true, render };
}
