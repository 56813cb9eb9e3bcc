import type { Help } from '../../kit/contract.js';
import type { ErrorMessages } from '../../kit/messages/en.js';

type ShellErrorCode =
  | 'newer-version'
  | 'damaged-link'
  | 'damaged-backup'
  | 'damaged-game'
  | 'unknown-game';

const sharedKeys: Help['keys'] = [
  ['Ctrl+Z', 'Undo'],
  ['Ctrl+Shift+Z', 'Redo'],
  ['N or F2', 'New game'],
  ['R', 'Restart this board'],
  ['Esc', 'Close the panel'],
  ['?', 'This help'],
];

const errors: ErrorMessages<ShellErrorCode> = {
  'newer-version': () => 'A newer version of Grid Games made this. Update the page, and try again.',
  'damaged-link': () => 'That link is damaged or cut short. Ask for it again.',
  'damaged-backup': () =>
    'That file is not a Grid Games backup, or is damaged. Nothing was changed.',
  'damaged-game': () => 'That game is damaged, and cannot be opened.',
  'unknown-game': () => 'That game is not stored in this browser.',
};

export const en = {
  appName: 'Grid Games',
  pageTitle: (game: string) => `${game} · Grid Games`,
  headline: 'Classic games, played properly.',
  tagline: 'No account and no adverts. Each game waits where you left it.',
  play: 'Play',
  resume: 'Continue',
  timePlayed: (time: string) => `${time} played`,
  actionOn: (action: string, game: string) => `${action}: ${game}`,
  today: 'Daily',
  dailyLink: (game: string, solved: boolean, streak: number) =>
    `Daily challenge: ${game}. ${solved ? 'Solved' : 'Not solved yet'}. Days in a row: ${streak}.`,
  language: 'Language',
  dataStaysHere: 'Your games stay in this browser.',
  mayBeEvicted:
    'This browser may clear your games when space is short or you stay away. A backup keeps them safe.',
  saveBackup: 'Save a backup',
  mergeBackup: 'Merge a backup',
  partialBackup: (games: number) =>
    `The history could not be read, so this backup is not whole. Games in it: ${games}. Keep your older backups.`,
  splitBackup: (files: number) =>
    `The backup was saved as ${files} files. Keep them all, and merge each in turn.`,
  makingBackup: 'Making the backup…',
  readingBackup: 'Reading the backup…',
  merging: (done: number, total: number) => `Merging the backup: ${done} of ${total} games…`,
  partialMerge: 'This browser could not store the whole backup. Keep the file.',
  merged: (games: number) => `The backup was merged. Games in it: ${games}.`,
  updateReady: 'A new version is ready. Your game will be kept.',
  update: 'Update',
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

  back: 'Back',
  logFull: 'This game has as many moves as one can hold. Undo some, or start another.',
  replaced: 'Your last game is now in the history.',
  bringBack: 'Bring it back',
  troubles: {
    damaged: 'Some saved data could not be read. It was set aside, and goes into your backups.',
    newer:
      'Some saved data comes from a newer version. It was set aside, and goes into your backups.',
    unsaved: 'This browser is not saving. You can play on, but a reload would lose the game.',
  },

  more: 'Share, history and help',
  topics: { share: 'Share', daily: 'Daily', history: 'History', help: 'Help' },
  copy: 'Copy',
  copied: 'Copied',
  shareBoard: 'This board, as a challenge',
  shareBoardHint: 'Whoever opens the link plays the same board from the start.',
  shareGame: 'This game, with its moves',
  shareGameHint: 'Whoever opens the link can go through the moves, or play on and send it back.',
  tooBigForLink:
    'This is too big for a link. Send it as a file, which opens when it is dropped on the page.',
  saveAsFile: 'Save as a file',

  dailyChallenge: 'Daily challenge',
  dailyOf: (game: string, day: string) => `${game}, daily challenge of ${day}`,
  dailyHint: 'Everyone gets the same challenge today.',
  dailySolvedIn: (time: string, assisted: boolean): string =>
    assisted ? `Solved in ${time}, with help.` : `Solved in ${time}.`,
  streakOf: (days: number) => `Days in a row: ${days}`,
  playDaily: 'Play today’s challenge',
  reviewDaily: 'Look at it again',
  shareResult: 'Share the result',

  records: 'Records',
  noRecords: 'Records come from the games that you finish by yourself, with no help or undo.',
  figures: {
    best: 'Best',
    bestTime: 'Best time',
    played: 'Played',
    won: 'Won',
    winRate: 'Win rate',
    streak: 'Streak',
    bestStreak: 'Best streak',
  },
  chartOf: (wins: number, games: number) => `A chart of recent wins. Won: ${wins} of ${games}.`,
  pastGames: 'Past games',
  noPastGames: 'Every game that you begin is kept here, to reopen and review.',
  outcomes: {
    drawn: 'Drawn',
    won: 'Won',
    lost: 'Lost',
    finished: 'Finished',
    unfinished: 'Unfinished',
  },
  noWin: 'No win',
  onAnotherTry: (outcome: string) => `${outcome} on another try`,
  withHelp: 'with help',
  showOlder: 'Show older games',

  howToPlay: 'How to play',
  keys: 'Keys',
  sharedKeys,

  errors,
};
