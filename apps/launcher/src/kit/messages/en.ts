import type { CoreErrorCode, ErrorDetails } from '@grid-games/grid-core';

export type ErrorMessages<Code extends string> = Readonly<
  Record<Code, (details: ErrorDetails) => string>
>;

const errors: ErrorMessages<CoreErrorCode | 'file-too-large' | 'foreign-file'> = {
  'out-of-range': ({ min = 0, max = 0 }) => `Use a whole number from ${min} to ${max}.`,
  'off-board': () => 'That point is not on the board.',
  'unknown-choice': ({ choices = [] }) => `Use one of ${choices.join(', ')}.`,
  'wrong-type': () => 'That is not the right kind of value.',
  'wrong-length': () => 'The rows are not all the same length.',
  'file-too-large': ({ limit = 0 }) =>
    `That file is too large. The limit is ${limit / 2 ** 20} MB.`,
  'foreign-file': ({ value }) =>
    value === 'pdf'
      ? 'That is a PDF, which cannot be read here. For a maze in it, take a screenshot.'
      : value === 'picture'
        ? 'That is a picture. Only the maze can be played from one.'
        : 'That is an archive or an office document. Open the file that is inside it.',
};

export const en = {
  close: 'Close',
  time: 'Time',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  openFile: 'Open a file',
  openText: 'Open the text',
  save: 'Save',
  play: 'Play',
  pause: 'Pause',
  speed: 'Speed',
  toStart: 'To the start',
  stepBack: 'One move back',
  stepOn: 'One move on',
  toEnd: 'To the end',
  backToGame: 'Back to game',
  hint: 'Hint',
  you: 'You',
  friend: 'Your friend',
  offerDraw: 'Offer a draw',
  next: 'Next',
  done: 'Done',
  skipToEnd: 'Skip to the answer',
  study: 'Study',
  files: 'Files',
  review: 'Review',

  errors,
  unexpectedError: 'Something went wrong, and that did not work.',
  notText:
    'That file is of a kind that cannot be read here, or its text is in an old encoding. Save it as UTF-8.',
  atLine: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
  atByte: (byte: number, sentence: string) => `Byte ${byte}: ${sentence}`,
  atMove: (move: number, sentence: string) => `Move ${move}: ${sentence}`,
};
