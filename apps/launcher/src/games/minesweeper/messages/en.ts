import type { MinesweeperErrorCode } from '@grid-games/minesweeper';
import type { ErrorMessages } from '../../../host/contract.js';

const errors: ErrorMessages<MinesweeperErrorCode> = {
  'repeated-mine': () => 'The same mine is listed twice.',
};

export const en = {
  title: 'Minesweeper',
  blurb: 'Read the numbers, flag the mines and clear the field.',
  board: 'Minefield',
  level: 'Level',
  levels: {
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
    custom: 'Custom',
  },
  dimensions: (width: number, height: number, mines: number) =>
    `${width} × ${height}, ${mines} mines`,
  width: 'Width',
  height: 'Height',
  mines: 'Mines',
  minesLeft: 'Mines left',
  statuses: {
    ready: 'Open any cell. The first one is always safe.',
    playing: 'Right-click or hold to flag. Click a number to open the cells round it.',
    lost: 'That was a mine.',
  },
  won: (time: string) => `Cleared in ${time}.`,
  errors,
};
