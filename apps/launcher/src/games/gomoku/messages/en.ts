import type { Colour, FoulKind, GomokuErrorCode, Player } from '@grid-games/gomoku';
import type { ThreatKind } from '@grid-games/gomoku/engine';
import type { ErrorMessages, Help } from '../../../kit/index.js';

const colours: Record<Colour, string> = { black: 'Black', white: 'White' };
const players: Record<Player, string> = { first: 'The first player', second: 'The second player' };
const fouls: Record<FoulKind, string> = {
  overline: 'six or more in a row',
  'double-four': 'two fours at once',
  'double-three': 'two open threes at once',
};

const THREATS: Record<ThreatKind, readonly [one: string, two: string]> = {
  five: ['five', 'five'],
  'open-four': ['an open four', 'two open fours'],
  four: ['a four', 'two fours'],
  'open-three': ['an open three', 'two open threes'],
};

const reasons = {
  /** The strongest two. */
  threats: ([first = 'four', second]: readonly ThreatKind[]) =>
    second && second !== first
      ? `${THREATS[first][0]} and ${THREATS[second][0]}`
      : THREATS[first][second ? 1 : 0],
  sentence: (point: string, clauses: readonly string[], consequence: string) =>
    `${point} ${clauses.join(', and ')}${consequence}.`,
  makes: (threats: string) => `makes ${threats}`,
  blocks: (colour: Colour, threats: string) =>
    `blocks ${colours[colour]}’s ${threats.replaceAll(/\ban? /g, '')}`,
  prevents: (colour: Colour, threats: string) =>
    `takes the point where ${colours[colour]} would make ${threats}`,
  builds: (twos: number): string =>
    twos === 1 ? 'builds an open two' : `builds open twos on ${twos} lines`,
  nothing: 'is a quiet move, with no threat yet',
  onlyOneEnd: (colour: Colour) => `, and ${colours[colour]} can block only one end`,
  cannotStopBoth: (colour: Colour) => `, so ${colours[colour]} cannot stop both`,
  mustBlock: (colour: Colour) => `, which ${colours[colour]} must block`,
  losesAtOnce: (point: string, colour: Colour, threat: string, reply: string) =>
    `${point} loses: ${colours[colour]} makes ${threat} at ${reply}.`,
  has: (colour: Colour, threats: string) => `${colours[colour]} has ${threats}.`,
  findAndBlock: (colour: Colour, threats: string) =>
    `${colours[colour]} has ${threats}. Look for the block.`,
  findFork: 'Look for one stone that makes two threats at once.',
  findThreat: (threat: string) => `Look for a move that makes ${threat}.`,
  findTheirPlan: (colour: Colour) => `Look at what ${colours[colour]} could make next.`,
  findShape: 'Look for a quiet move that gives your stones room to grow.',
  lookAt: (points: readonly string[]) => `Look at the ringed stones: ${points.join(', ')}.`,
  lookNear: (point: string) => `Look near the ringed stone, on ${point}.`,
  lookInMiddle: 'Look in the middle, where lines have the most room.',
  evenOpening: (point: string) => `Try ${point}. An opening should favour neither colour.`,
  forcedWin: (moves: number) => `You have a forced win in ${moves}.`,
  missedWin: (point: string, moves: number) => `${point} missed a win in ${moves}.`,
  costly: (point: string, before: number, after: number) =>
    `${point} cut the win chance from ${before}% to ${after}%.`,
  instead: (reason: string) => `Better: ${reason}`,
  leftOpen: (colour: Colour, point: string) =>
    `${colours[colour]} had to block the four, at ${point}.`,
  decided: (colour: Colour, point: string, threats: string, isFork: boolean): string =>
    `${colours[colour]}’s ${point} made ${threats}, ${isFork ? 'and one stone cannot stop both' : 'which has two ways to five'}.`,
};

const forbidden = (point: unknown, kind: FoulKind): string =>
  `${String(point)} is forbidden to Black: it makes ${fouls[kind]}.`;

const errors: ErrorMessages<
  Exclude<GomokuErrorCode, 'unsupported-pass' | 'late-setup'> | 'off-board' | 'unknown-version'
> = {
  'off-board': ({ value }) =>
    `${typeof value === 'string' ? value : 'That point'} is not on the board.`,
  'repeated-stone': ({ value }) => `Two stones are set up on ${String(value)}.`,
  'two-winners': () => 'Both colours have five in a row.',
  'opening-with-stones': () => 'Swap2 starts from an empty board.',
  'bad-property': ({ value }) => `${String(value)} is not a property that a record can hold.`,
  'not-writable': ({ field }) =>
    field === 'size'
      ? 'A RenLib library holds only 15 × 15 games.'
      : 'Only SGF can hold this game’s set-up stones or passes.',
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
  'out-of-turn': () => 'It is the other colour’s turn.',
  'too-large': () => 'That record is too large to open.',
  'work-limit': () => 'That position is too hard to settle.',
  'not-a-record': () => 'That file is not a gomoku record.',
  'unknown-version': ({ value }) =>
    `That library is from a newer RenLib, version ${String(value)}.`,
};

const help: Help = {
  howToPlay: [
    'Black and White take turns to place a stone on an empty crossing. Black starts. The first to make five in a row, across, down or diagonally, wins.',
    'Block an open three at once: if it grows into an open four, it cannot be stopped. To win, make two threats with one stone.',
    'Go back to any move and play on to try a variation. The old line is kept.',
    'Ask for a hint at any time, or switch on live analysis under Study. After a game, Review shows where it was won and lost.',
  ],
  keys: [
    ['Arrows or WASD', 'Aim'],
    ['Space or Enter', 'Place a stone'],
    ['H', 'Hint, and its next step. The last one aims at its point'],
    ['E', 'Live analysis on or off'],
  ],
};

export const en = {
  help,
  category: (level: string, rule: string, size: number) => `${level}, ${rule}, ${size} × ${size}`,
  sentences: (sentences: readonly string[]): string => sentences.join(' '),
  asColour: (colour: Colour) => `As ${colours[colour]}`,
  puzzleName: (number: number) => `Puzzle ${number}`,
  puzzleCategory: (grade: string) => `${grade} puzzles`,
  point: (name: string, colour: Colour | undefined) =>
    `${name}, ${colour ? colours[colour] : 'empty'}`,
  board: 'Gomoku board. Aim with the arrow keys, and place a stone with Enter.',
  colours,

  opponent: 'Opponent',
  opponents: { computer: 'Computer', friend: 'Two players', link: 'A friend, by link' },
  level: 'Level',
  adaptive: 'Adaptive',
  adaptiveHint: 'Follows your results, so that you win about half.',
  strength: (strength: string) => `Strength ${strength}`,
  friendHint: 'Take turns on this screen.',
  opener: 'The first three stones are placed by',
  openers: { black: 'You', white: 'Your opponent' },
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
  grades: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  puzzles: 'Puzzles',
  solved: 'Solved',
  puzzleTask: (number: number, rule: string, colour: Colour, moves: number) =>
    `Puzzle ${number} (${rule}): ${colours[colour]} to play and win in ${moves}.`,
  winKept: 'Your win is still forced.',
  winLost: 'No forced win is in sight now.',
  takeBack: 'Take back',
  puzzleSolved: (moves: number, fewest: number): string =>
    moves <= fewest
      ? `You found the shortest win, in ${moves}.`
      : `You won in ${moves}. It can be done in ${fewest}.`,
  nextPuzzle: 'Next puzzle',
  defence: {
    task: (number: number, rule: string, colour: Colour) =>
      `Puzzle ${number} (${rule}): ${colours[colour]} to play and stop the attack. Find the only move.`,
    loses: (point: string, winner: Colour, moves: number) =>
      `${point} loses: ${colours[winner]} wins in ${moves}.`,
    step: 'Defended',
    threatensFours: (point: string) => `${point} threatens to win by fours.`,
    held: (point: string) => `${point} stops the attack. Every other move loses by force.`,
  },

  timeOf: (colour: Colour) => `${colours[colour]}’s time`,
  computer: 'Computer',
  sides: colours,
  toMove: (colour: Colour) => `${colours[colour]} to move.`,
  playerToMove: (player: Player, colour: Colour) =>
    `${players[player]} moves, as ${colours[colour]}.`,
  yourMove: (colour: Colour) => `Your move, as ${colours[colour]}.`,
  lastMove: (colour: Colour, point: string, next: string) =>
    `${colours[colour]} played ${point}. ${next}`,
  coloursSettled: (colour: Colour, next: string) => `Your opponent has ${colours[colour]}. ${next}`,
  thinking: 'The computer is thinking…',
  computersTurn: 'It is the computer’s turn.',
  moveForComputer: 'It is the computer’s turn. You can place its stone yourself.',
  threatGuide: 'Show threes and fours (counts as help)',
  guideCostsStars: 'For more stars, win with threes and fours hidden.',
  showThreats: 'Show threes and fours',
  hideThreats: 'Hide threes and fours',
  playAnyway: 'Play anyway',
  letComputerMove: 'Let it move',
  tapAgain: (point: string) => `Tap ${point} again to place your stone.`,
  forbidden,
  foulMarks: { overline: '6+', 'double-four': '4·4', 'double-three': '3·3' },
  placeOpening: (player: Player, colour: Colour, count: number, total: number) =>
    `${players[player]} places a ${colour} stone (${count} of ${total}).`,
  chooses: (player: Player) => `${players[player]} chooses:`,
  placeYourOpening: (colour: Colour, count: number, total: number) =>
    `Place a ${colour} stone (${count} of ${total}). Your opponent then chooses a colour.`,
  youChoose: (canAdd: boolean): string =>
    canAdd
      ? 'Take a colour (White moves next), or add two stones.'
      : 'Take a colour. White moves next.',
  swap2Choices: { black: 'Black', white: 'White', 'place-two': 'Add two' },
  winsByFive: (colour: Colour) => `${colours[colour]} wins with five in a row.`,
  youWin: 'You win',
  youLose: 'You lose',
  wins: (colour: Colour) => `${colours[colour]} wins`,
  winsByFoul: (point: string, kind: FoulKind) =>
    `White wins: Black’s ${point} is a foul, with ${fouls[kind]}.`,
  resigned: (loser: Colour, winner: Colour) =>
    `${colours[loser]} resigned. ${colours[winner]} wins.`,
  won: (colour: Colour) => `${colours[colour]} won`,
  statedWin: (colour: Colour) => `${colours[colour]} wins, as the record states.`,
  winsOn: {
    time: (colour: Colour) => `${colours[colour]} wins on time.`,
    forfeit: (colour: Colour) => `${colours[colour]} wins by forfeit.`,
  },
  fullBoard: 'A draw: the board is full.',
  agreedDraw: 'A draw, by agreement.',
  byLink: {
    hint: 'Send each move as a link. Neither of you needs an account.',
    send: 'Send',
    sendAgain: 'Resend',
    qrAndMessage: 'QR code and message',
    toSend: 'Send the link, and your friend has the move.',
    toInvite: 'Your friend starts. Send them the link.',
    waiting: (name: string) => `${name} is to move. Open their link when it comes.`,
    says: (name: string, message: string) => `${name}: “${message}”`,
    offersDraw: (name: string) => `${name} offers a draw.`,
    accept: 'Accept',
    rematch: 'Rematch',
    ownLink: 'That is your own link, so nothing has changed.',
    oldLink: 'You have had that link already, so nothing has changed.',
    crossedAt: (move: number) =>
      `That link differs from this game at move ${move}. Both lines are kept.`,
    crossed: 'Your friend’s link has other moves than this game.',
    useTheirs: 'Use theirs',
    keepMine: 'Keep this game',
    noHelp: 'In a game by link, hints, analysis and review wait until the end.',
  },

  reasons,
  hintPending: 'Looking for a good move…',
  hintChoices: { black: 'Take Black.', white: 'Take White.', 'place-two': 'Add two.' },
  analysis: 'Live analysis',
  analysisHint: 'The best moves and the win chance, as you play. Analysis counts as help.',
  nothingToAnalyse: 'The game is over. Go back a move to analyse it.',
  noChanceYet: 'The win chance is not known yet',
  chances: (black: number, white: number) => `Win chance: Black ${black}%, White ${white}%`,
  bestLines: 'Best lines',
  winIn: (moves: number) => `Win in ${moves}`,
  lossIn: (moves: number) => `Loss in ${moves}`,
  searched: (colour: Colour, depth: number, isRunning: boolean) =>
    `${colours[colour]}’s best lines, at depth ${depth}${isRunning ? '…' : '.'}`,
  expectedLine: (points: string) => `The engine expects ${points}.`,
  reviewGame: 'Review this game',
  reviewHint: 'Charts the win chance, and finds the costly moves and the missed wins.',
  reviewing: 'Reviewing the game',
  stopReview: 'Stop the review',
  reviewed: (mistakes: number) =>
    mistakes === 0
      ? 'The review found no costly move.'
      : `The review found ${mistakes} costly ${mistakes === 1 ? 'move' : 'moves'}.`,
  graph: 'Black’s win chance, move by move',
  chanceAfter: (move: number, percent: number) =>
    `${move === 0 ? 'At the start' : `After move ${move}`}, Black’s win chance is ${percent}%.`,
  moveBy: (move: number, colour: Colour) => `Move ${move}, by ${colours[colour]}`,
  winningLine: (points: string) => `The win: ${points}.`,
  showMistake: 'Show',
  findBetterMove: 'Find the better move',
  hadWin: (moves: number): string =>
    moves === 1 ? 'There was a five to be made here.' : `There was a win in ${moves} here.`,
  turningPoint: (before: number, after: number) =>
    `Here the win chance fell from ${before}% to ${after}%.`,
  missedThreat: 'A threat went unanswered here.',
  asGood: (point: string) => `The engine finds ${point} as good as its own move.`,
  playFromHere: 'Play on',
  findBetter: (move: number, point: string, colour: Colour) =>
    `Move ${move} was ${point}. Find a better one for ${colours[colour]}.`,
  checking: 'Checking…',
  found: (reason: string) => `Yes! ${reason}`,
  notFound: (reason: string) => `${reason} Try another point.`,
  allMistakes: (count: number) => `Every costly move, explained (${count})`,
  playOutLoss: 'See how it loses',
  playOut: 'Play it out',
  tryAgain: 'Try again',
  tryAgainFromHere: 'Try again from here',
  variations: 'Variations from here',
  promote: 'Make main line',
  deleteVariation: 'Delete variation',
  variationDeleted: 'The variation was deleted.',
  restoreVariation: 'Bring it back',
  hasComment: 'This move has a comment',
  hasVariations: 'This move has alternatives',
  steps: { resign: 'Resigns', draw: 'Draw', note: 'Note', pass: 'Passes', 'set-up': 'Set-up' },
  takes: { black: 'Takes Black', white: 'Takes White', 'place-two': 'Adds two' },
  comment: 'Comment',
  resign: (colour: Colour) => `Resign as ${colours[colour]}`,
  agreeDraw: 'Agree a draw',

  record: 'Record',
  openHint: (size: number) =>
    `SGF, Piskvork .psq, RenLib .lib or .pos, RenjuNet’s XML, Yixin .sav or a list of moves. You can also drop or paste one on the page. Where it names no size, it is read as ${size} × ${size}.`,
  recordRule: 'The rule, where a record names none',
  pasted: 'Or type the moves',
  gameInFile: 'Game',
  searchGames: (games: number) =>
    `Search the ${games.toLocaleString('en')} games, by player or number`,
  windowsEncoding: 'windows-1252',
  pairing: (black = '?', white = '?') => `${black} (Black) – ${white} (White)`,
  saveHint: 'SGF and RenLib keep variations and comments. The others hold the main line.',
  saveAllHint: (games: number) => `SGF holds all ${games} games, and the others only this one.`,
  formats: { sgf: 'SGF', psq: '.psq', lib: 'RenLib', list: 'Move list', picture: 'PNG' },
  themes: { wood: 'Wood', slate: 'Slate', contrast: 'High contrast' },
  settings: {
    coordinates: 'Coordinates',
    moveNumbers: 'Move numbers',
    forbiddenPoints: 'Forbidden points in renju',
    aimFirst: 'On touch, tap once to aim and again to place',
  },

  errors,
};
