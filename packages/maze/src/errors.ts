/** The codes that this package throws, beside those of grid-core. */
export type MazeErrorCode =
  | 'too-large'
  | 'not-neighbours'
  | 'solid-place'
  | 'no-room-for-keys'
  | 'no-maze-in-text'
  | 'unknown-character'
  | 'uneven-row'
  | 'several-starts'
  | 'damaged-code'
  | 'unknown-version'
  | 'blank-picture'
  | 'not-a-drawing'
  | 'no-walls'
  | 'no-passages'
  | 'no-ends'
  | 'no-start'
  | 'no-goal';
