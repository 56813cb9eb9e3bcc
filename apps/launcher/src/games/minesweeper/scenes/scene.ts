import type { Game } from '@grid-games/minesweeper';
import {
  clockReadout,
  icon,
  icons,
  type Action,
  type Readout,
  type Scene,
  type ShowPanel,
} from '../../../kit/index.js';
import type { BoardInput } from '../board/input.js';
import type { ViewModel } from '../board/view-model.js';
import { text } from '../messages/index.js';

export const REVIEW_PANEL = 'review';
export const COACH_PANEL = 'coach';

/** What the board shows and its input goes to: the game, a replay or the analysis board. */
export interface MinesweeperScene extends Scene, BoardInput {
  view(): ViewModel;
}

const reviewIcon = icon('M6 19v-7M12 19V5M18 19V9.5');

export function reviewAction(showPanel: ShowPanel): Action {
  return { icon: reviewIcon, label: text.review.title, run: () => showPanel(REVIEW_PANEL) };
}

export function gameReadouts({ mines, flags }: Game, elapsed: number): Readout[] {
  const left = { icon: icons.flag, label: text.minesLeft, value: String(mines - flags) };
  return [left, clockReadout(elapsed)];
}

/** A status of several sentences, each on a line of its own. */
export function lines(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join('\n');
}
