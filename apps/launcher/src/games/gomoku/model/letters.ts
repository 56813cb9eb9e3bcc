/** A game by link: what its links hold, and what each does to the game that this browser knows. */
import {
  colourOf,
  play,
  playerToMove,
  rules as ruleNames,
  type Game,
  type Move,
  type Player,
} from '@grid-games/gomoku';
import { FormatError } from '@grid-games/grid-core';
import {
  START,
  v,
  type Entry,
  type Friend,
  type InitialSession,
  type Letter,
  type Receipt,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { rules, type GomokuSession, type Setup, type Step } from './rules.js';
import { stoneOf } from './steps.js';

const ACTIONS: Readonly<Record<string, Move>> = {
  B: { type: 'choose', choice: 'black' },
  W: { type: 'choose', choice: 'white' },
  T: { type: 'choose', choice: 'place-two' },
  X: { type: 'resign', colour: 'black' },
  O: { type: 'resign', colour: 'white' },
  D: { type: 'draw' },
};
const FIRST_LETTER = 'a'.charCodeAt(0);

/** The size, the rule, the opening, the sender, and the moves. Links hold these places, so they stay. */
const contentSchema = v.tuple([
  v.number(),
  v.picklist(ruleNames),
  v.picklist([0, 1]),
  v.picklist([0, 1]),
  v.pipe(v.string(), v.regex(/^(?:[a-z]{2}|[BWTXOD])*$/)),
]);

/** A stone is two small letters, as in SGF, and anything else one capital. */
function wordOf(step: Step): string {
  const at = stoneOf(step);
  if (at) return String.fromCharCode(FIRST_LETTER + at.x, FIRST_LETTER + at.y);
  const json = JSON.stringify(step.move);
  return Object.keys(ACTIONS).find((word) => JSON.stringify(ACTIONS[word]) === json) ?? '';
}

function moveOf(word: string): Move {
  return (
    ACTIONS[word] ?? { x: word.charCodeAt(0) - FIRST_LETTER, y: word.charCodeAt(1) - FIRST_LETTER }
  );
}

const wordsIn = (moves: string): string[] => moves.match(/[a-z]{2}|./g) ?? [];
const wordsOf = ({ log }: GomokuSession): string[] =>
  log.mainLine.map((node) => wordOf(log.entry(node).move));
const otherPlayer = (player: Player | undefined): Player =>
  player === 'first' ? 'second' : 'first';

export function letterContent(session: GomokuSession): unknown {
  const { size, rule, opening, friend } = session.setup;
  return [size, rule, +(opening === 'swap2'), +(friend === 'second'), wordsOf(session).join('')];
}

/** The log with a line in it, and that line's last node. Moves that are there already are kept. */
function withLine(
  entries: readonly Entry<Step>[],
  words: readonly string[],
): [Entry<Step>[], number] {
  const all = [...entries];
  let node = START;
  for (const word of words) {
    const parent = node;
    node = all.findIndex((entry) => entry.parent === parent && wordOf(entry.move) === word);
    if (node < 0)
      node = all.push({ parent, move: { move: moveOf(word) }, time: all[parent]?.time ?? 0 }) - 1;
  }
  return [all, node];
}

/** The game taken along a line. What it held before stays, as a variation. */
function along(
  known: GomokuSession,
  words: readonly string[],
  friend: Friend,
): InitialSession<Setup, Step> {
  const [entries, node] = withLine(known.log.entries, words);
  const line = { entries, cursor: node, tip: node, main: undefined };
  return {
    ...known.snapshot(),
    ...line,
    playedAt: Date.now(),
    friend: { ...friend, known: words.length },
  };
}

/** The game with the line that contradicted it put in its place. */
export function followCrossed(session: GomokuSession): InitialSession<Setup, Step> {
  return along(session, wordsIn(session.friend?.crossed ?? ''), { name: session.friend?.name });
}

/** Whether the friend could have made a move: on their turn, as their resignation, or as an offered draw. */
function isTheirs(game: Game, move: Move, { setup, friend }: GomokuSession): boolean {
  if ('type' in move && move.type === 'draw') return friend?.wasOfferedDraw === true;
  if ('type' in move && move.type === 'resign')
    return move.colour === colourOf(game, setup.friend ?? 'first');
  return playerToMove(game) === setup.friend;
}

function read(content: unknown): { setup: Setup; words: string[]; games: Game[] } {
  try {
    const [size, rule, isSwap2, isFirst, moves] = v.parse(contentSchema, content);
    const setup: Setup = {
      size,
      rule,
      opening: isSwap2 ? 'swap2' : 'free',
      friend: isFirst ? 'first' : 'second',
    };
    const [words, games] = [wordsIn(moves), [rules.start(setup)]];
    for (const [index, word] of words.entries())
      games.push(play(games[index] as Game, moveOf(word)));
    return { setup, words, games };
  } catch {
    throw new FormatError('damaged-game', 'The game does not keep to the rules.');
  }
}

export function receive(letter: Letter, known: GomokuSession | undefined): Receipt<Setup, Step> {
  const { id, content, name = known?.friend?.name, message, offersDraw } = letter;
  const { setup, words, games } = read(content);
  const friend = { name, message, offersDraw, known: words.length };
  if (known === undefined)
    return { initial: { id, setup, entries: withLine([], words)[0], friend } };
  if ((['size', 'rule', 'opening'] as const).some((key) => setup[key] !== known.setup[key]))
    throw new FormatError(
      'damaged-game',
      'The link is of another game than the one that it names.',
    );
  if (setup.friend !== known.setup.friend) return { notice: text.byLink.ownLink };

  const ours = wordsOf(known);
  const parting = words.findIndex((word, index) =>
    index < ours.length
      ? word !== ours[index]
      : !isTheirs(games[index] as Game, moveOf(word), known),
  );
  if (parting < 0 && words.length > ours.length) return { initial: along(known, words, friend) };
  if (parting < 0) {
    // The same move can be sent again, with a message or an offer that it lacked.
    const addsNote =
      (message && message !== known.friend?.message) || (offersDraw && !known.friend?.offersDraw);
    if (words.length < ours.length || !addsNote) return { notice: text.byLink.oldLink };
    return { initial: { ...known.snapshot(), friend: { ...known.friend, ...friend } } };
  }
  return {
    initial: withCrossed(known, words, games, parting),
    notice: text.byLink.crossedAt(parting + 1),
  };
}

/** The game as it was, with another line beside it. */
function withCrossed(
  known: GomokuSession,
  words: readonly string[],
  games: readonly Game[],
  parting: number,
): InitialSession<Setup, Step> {
  // In the log, a move that ends their line would be taken for the end of the game, and a line that
  // only goes on from this one would be taken for its next moves. `crossed` holds all of it.
  const isBranch = parting < known.log.mainLine.length;
  const kept = isBranch ? words.slice(0, games.at(-1)?.status === 'playing' ? undefined : -1) : [];
  const [entries] = withLine(known.log.entries, kept);
  return {
    ...known.snapshot(),
    entries,
    playedAt: Date.now(),
    friend: { ...known.friend, crossed: words.join('') },
  };
}

/** Both players work out the same id, so a rematch that each of them starts is one game. */
export function rematchOf({
  id,
  setup,
  friend,
}: GomokuSession): InitialSession<Setup, Step> & { readonly id: string } {
  const [, first = id, round = '1'] = /^(.*)_(\d+)$/.exec(id) ?? [];
  return {
    id: `${first}_${Number(round) + 1}`,
    setup: { ...setup, friend: otherPlayer(setup.friend) },
    friend: { name: friend?.name },
  };
}
