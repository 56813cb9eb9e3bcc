import type { Colour, FoulKind, GomokuErrorCode, Player } from '@grid-games/gomoku';
import type { ErrorMessages, Help } from '../../../host/contract.js';

const colours: Record<Colour, string> = { black: 'Black', white: 'White' };
const players: Record<Player, string> = { first: 'The first player', second: 'The second player' };
const fouls: Record<FoulKind, string> = {
  overline: 'six or more in a row',
  'double-four': 'two fours at once',
  'double-three': 'two open threes at once',
};

const forbidden = (point: unknown, kind: FoulKind): string =>
  `${String(point)} is forbidden to Black: it makes ${fouls[kind]}.`;

const errors: ErrorMessages<GomokuErrorCode | 'off-board'> = {
  'off-board': ({ value }) =>
    `${typeof value === 'string' ? value : 'That point'} is not on the board.`,
  'repeated-stone': ({ value }) => `Two stones are set up on ${String(value)}.`,
  'two-winners': () => 'Both colours have five in a row.',
  'opening-with-stones': () => 'Swap2 starts from an empty board.',
  'bad-property': ({ value }) => `${String(value)} is not a property that a record can hold.`,
  'not-writable': () => 'Only SGF can hold a game that starts from set-up stones.',
  occupied: ({ value }) => `${String(value)} is already taken.`,
  'game-over': () => 'The game was already over. Is the record for another rule?',
  overline: ({ value }) => forbidden(value, 'overline'),
  'double-four': ({ value }) => forbidden(value, 'double-four'),
  'double-three': ({ value }) => forbidden(value, 'double-three'),
  'not-a-foul': ({ value }) => `${String(value)} is not a foul.`,
  'choice-due': () => 'A colour must be chosen first.',
  'choice-not-open': () => 'That choice is not open now.',
  'bad-point': ({ value }) => `“${String(value)}” is not a point.`,
  'empty-record': () => 'There is no game in that text.',
  'unexpected-text': ({ value }) => `“${String(value)}” does not belong in a game record.`,
  'unfinished-record': () => 'The record is cut short.',
  'unsupported-size': ({ value, min = 0, max = 0 }) =>
    `The board is ${String(value)}, but must be square, with ${min} to ${max} lines.`,
  'unsupported-game': () => 'That is a record of another game than gomoku.',
  'unsupported-pass': () => 'Play goes on after a pass, which these rules do not have.',
  'late-setup': () => 'Stones are set up in the middle of the game, which cannot be shown.',
  'out-of-turn': () => 'It is the other colour’s turn.',
  'too-large': () => 'That record is too large to open.',
};

const help: Help = {
  howToPlay: [
    'Black and White take turns to place a stone on an empty crossing. Black starts. The first to make five in a row, across, down or diagonally, wins.',
    'Block an open three at once: if it grows into an open four, it cannot be stopped. To win, make two threats with one stone.',
    'Go back to any move and play on to try a variation. The old line is kept.',
  ],
  keys: [
    ['Arrows or WASD', 'Aim'],
    ['Enter or Space', 'Place a stone'],
    ['Page Up, Page Down', 'One move back or on'],
    ['Home, End', 'To the start or the end'],
  ],
};

export const en = {
  help,
  category: (rule: string, size: number) => `${rule}, ${size} × ${size}`,
  point: (name: string, colour: Colour | undefined) =>
    `${name}, ${colour ? colours[colour] : 'empty'}`,
  board: 'Gomoku board. Aim with the arrow keys, and place a stone with Enter.',
  colours,

  opponent: 'Opponent',
  opponents: { computer: 'Computer', friend: 'Two players' },
  colour: 'You play',
  rule: 'Rule',
  rules: { freestyle: 'Freestyle', standard: 'Standard', renju: 'Renju' },
  ruleHints: {
    freestyle: 'Five or more in a row win.',
    standard: 'Exactly five in a row win. Six do not.',
    renju: 'Black may not make six in a row, two fours or two open threes.',
  },
  opening: 'Opening',
  openings: { free: 'Free', swap2: 'Swap2' },
  swap2Hint: 'One player places three stones, and the other chooses a colour or adds two more.',
  size: 'Board size',

  timeOf: (colour: Colour) => `${colours[colour]}’s time`,
  toMove: (colour: Colour) => `${colours[colour]} to move.`,
  playerToMove: (player: Player, colour: Colour) =>
    `${players[player]} moves, as ${colours[colour]}.`,
  yourMove: (colour: Colour) => `Your move, as ${colours[colour]}.`,
  lastMove: (colour: Colour, point: string, next: string) =>
    `${colours[colour]} played ${point}. ${next}`,
  thinking: 'The computer is thinking…',
  computersTurn: 'It is the computer’s turn.',
  letComputerMove: 'Let it move',
  tapAgain: (point: string) => `Tap ${point} again to place your stone.`,
  forbidden,
  foulMarks: { overline: '6+', 'double-four': '4·4', 'double-three': '3·3' },
  placeOpening: (player: Player, colour: Colour, count: number, total: number) =>
    `${players[player]} places a ${colour} stone (${count} of ${total}).`,
  chooses: (player: Player) => `${players[player]} chooses:`,
  swap2Choices: { black: 'Black', white: 'White', 'place-two': 'Add two' },
  winsByFive: (colour: Colour) => `${colours[colour]} wins with five in a row.`,
  youWin: 'You win with five in a row.',
  computerWins: 'The computer wins with five in a row.',
  winsByFoul: (point: string, kind: FoulKind) =>
    `White wins: Black’s ${point} is a foul, with ${fouls[kind]}.`,
  resigned: (loser: Colour, winner: Colour) =>
    `${colours[loser]} resigned. ${colours[winner]} wins.`,
  fullBoard: 'A draw: the board is full.',
  agreedDraw: 'A draw, by agreement.',

  moves: 'Moves',
  noMoves: 'Moves appear here. Go back to any of them and play on to start a variation.',
  toStart: 'To the start',
  stepBack: 'One move back',
  stepOn: 'One move on',
  toEnd: 'To the end',
  variations: 'Variations from here',
  hasVariations: 'This move has alternatives',
  steps: { resign: 'Resigns', draw: 'Draw', note: 'Note' },
  takes: { black: 'Takes Black', white: 'Takes White', 'place-two': 'Adds two' },
  comment: 'Comment',
  resign: (colour: Colour) => `Resign as ${colours[colour]}`,
  agreeDraw: 'Agree a draw',

  record: 'Record',
  openHint: (rule: string, size: number) =>
    `SGF, Piskvork .psq or a list of moves. You can also drop or paste one on the board. Where it names no rule or size, it is read as ${rule} on ${size} × ${size}.`,
  pasted: 'Or type the moves',
  openPasted: 'Open these moves',
  gameInFile: 'Game',
  pairing: (black = '?', white = '?') => `${black} (Black) – ${white} (White)`,
  save: 'Save',
  formats: { sgf: 'SGF', psq: '.psq', list: 'Move list', picture: 'Picture' },
  saveHint: 'The line on the board becomes the main line. Only SGF keeps variations and comments.',

  display: 'Board',
  settings: {
    coordinates: 'Coordinates',
    moveNumbers: 'Move numbers',
    forbiddenPoints: 'Forbidden points in renju',
    aimFirst: 'On touch, tap once to aim and again to place',
  },

  errors,
};
