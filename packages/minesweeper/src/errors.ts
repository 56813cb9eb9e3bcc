/** The codes that this package throws, beside those of grid-core. */
export type MinesweeperErrorCode = 'repeated-mine';
