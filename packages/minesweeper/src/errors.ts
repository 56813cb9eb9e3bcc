/** The codes that this package throws, beside those of grid-core. */
export type MinesweeperErrorCode =
  | 'repeated-mine'
  | 'mines-not-laid'
  | 'time-runs-back'
  | 'missing-line'
  | 'bad-board-row'
  | 'mines-miscounted'
  | 'bad-start-cell'
  | 'bad-event'
  | 'other-rules'
  | 'replay-too-long';
