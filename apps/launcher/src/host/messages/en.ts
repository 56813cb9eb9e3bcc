import type { CoreErrorCode } from '@grid-games/grid-core';
import type { ErrorMessages } from '../contract.js';

const errors: ErrorMessages<CoreErrorCode | 'file-too-large'> = {
  'out-of-range': ({ min = 0, max = 0 }) => `Use a whole number from ${min} to ${max}.`,
  'off-board': () => 'That point is not on the board.',
  'unknown-choice': ({ choices = [] }) => `Use one of ${choices.join(', ')}.`,
  'wrong-type': () => 'That is not the right kind of value.',
  'wrong-length': () => 'The rows are not all the same length.',
  'file-too-large': ({ limit = 0 }) =>
    `That file is too large. The limit is ${limit / 2 ** 20} MB.`,
};

export const en = {
  appName: 'Grid Games',
  pageTitle: (game: string) => `${game} · Grid Games`,
  headline: 'Three classics, played properly.',
  tagline: 'No account and no adverts. Each game waits where you left it.',
  play: 'Play',
  resume: 'Continue',
  timePlayed: (time: string) => `${time} played`,
  darkTheme: 'Dark theme',
  home: 'All games',
  loadFailed: 'This game could not be loaded. Check your connection and try again.',
  reload: 'Try again',

  controls: 'Game controls',
  newGame: 'New',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  options: 'Options',
  playAgain: 'Play again',
  setup: 'New game',
  start: 'Start game',
  close: 'Close',
  time: 'Time',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  openFile: 'Open a file',

  replaced: 'Your last game was put away.',
  bringBack: 'Bring it back',
  saveDamaged: 'The saved game could not be read. It was set aside, and a new one has begun.',
  storageFailed: 'This browser is not saving. You can play on, but a reload would lose the game.',

  errors,
  unexpectedError: 'Something went wrong, and that did not work.',
  atLine: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
  atByte: (byte: number, sentence: string) => `Byte ${byte}: ${sentence}`,
  atMove: (move: number, sentence: string) => `Move ${move}: ${sentence}`,
};
