import { rules } from '@grid-games/gomoku';
import {
  adaptStrength,
  levels,
  puzzleGrades,
  type Level,
  type PlayerResult,
} from '@grid-games/gomoku/engine';
import {
  choiceField,
  numberIn,
  optionIn,
  type Choices,
  type Description,
  type Field,
  type Score,
  type SetupForm,
} from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import { studyText } from '../messages/study.js';
import { clockFields, clockIn, clockName, NO_CLOCK } from './clocks.js';
import { openingFields, openingSetup, startName } from './openings.js';
import { setupAfter } from './puzzles-next.js';
import { dailyPuzzle, numberOf } from './puzzles.js';
import { ADAPTIVE, DEFAULT_LEVEL, isFromPosition, type Setup } from './rules.js';

const USUAL_SIZE = 15;

const opponentField = choiceField('opponent', text.opponent, text.opponents);
const levelField = choiceField('level', text.level, {
  ...cardText.levels,
  [ADAPTIVE]: text.adaptive,
});
const colourField = choiceField('colour', text.colour, text.colours);
const openerField = choiceField('colour', text.opener, text.openers);
const openingField = choiceField('opening', text.opening, text.openings);
const ruleField = choiceField('rule', text.rule, text.rules);
const sizeField: Field = { kind: 'number', name: 'size', label: text.size };

const startField = choiceField('start', studyText.start, studyText.starts);

function levelIn(chosen: string | undefined): Level {
  return levels.find((level) => String(level) === chosen) ?? DEFAULT_LEVEL;
}

/** A game by link always starts from an empty board. */
function isFromOpening({ opponent, start }: Choices): boolean {
  return start === 'opening' && opponent !== 'link';
}

function boardFields({ opening, rule }: Choices): Field[] {
  return [
    { ...openingField, hint: opening === 'swap2' ? text.swap2Hint : undefined },
    { ...ruleField, hint: text.ruleHints[optionIn(rule, rules)] },
    sizeField,
  ];
}

function gameFields(choices: Choices): Field[] {
  const { opponent, level, opening } = choices;
  const isNamed = isFromOpening(choices);
  const isSwap2 = opening === 'swap2' && !isNamed;
  const startHint = isNamed ? studyText.openingHint : undefined;
  const levelHint = level === ADAPTIVE ? text.adaptiveHint : cardText.levelHints[levelIn(level)];
  return [
    ...(opponent === 'friend' || opponent === 'link' ? [] : [{ ...levelField, hint: levelHint }]),
    ...(opponent === 'friend' ? [] : [isSwap2 ? openerField : colourField]),
    ...(opponent === 'link' ? [] : [...clockFields(choices), { ...startField, hint: startHint }]),
    ...(isNamed ? openingFields('renjuOpening') : boardFields(choices)),
  ];
}

/** Who plays, and on what clock. */
export function playersIn(choices: Choices): Partial<Setup> {
  const { opponent, level, colour } = choices;
  const other = colour === 'black' ? 'second' : 'first';
  if (opponent === 'link') return { friend: other };
  const clock = clockIn(choices);
  const timing = clock && { clock };
  if (opponent === 'friend') return { ...timing };
  const strength = level === ADAPTIVE ? { strength: 0 } : { level: levelIn(level) };
  return { computer: other, ...strength, ...timing };
}

/** Each game counts once, as it first ended. */
function adaptiveResults(scores: readonly Score[]): PlayerResult[] {
  const results = new Map<string, PlayerResult>();
  for (const { id, category, won, drawn } of scores)
    if (category.endsWith(ADAPTIVE) && !results.has(id))
      results.set(id, won ? 'won' : drawn ? 'drawn' : 'lost');
  return [...results.values()];
}

export const setupForm: SetupForm<Setup> = {
  defaults: {
    opponent: 'computer',
    level: '1',
    colour: 'black',
    rule: 'freestyle',
    opening: 'free',
    size: String(USUAL_SIZE),
    clock: NO_CLOCK,
    minutes: '5',
    increment: '3',
    start: 'empty',
    renjuOpening: 'd1',
  },
  fields: (choices) => [opponentField, ...gameFields(choices)],
  setup(choices) {
    const { rule, opening, size, renjuOpening } = choices;
    if (isFromOpening(choices)) return { ...openingSetup(renjuOpening), ...playersIn(choices) };
    return {
      size: numberIn(size),
      rule: optionIn(rule, rules),
      opening: optionIn(opening, ['free', 'swap2']),
      ...playersIn(choices),
    };
  },
  adapt: (setup, scores) =>
    setup.strength === undefined
      ? setup
      : { ...setup, strength: adaptStrength(adaptiveResults(scores)) },
  presets: [
    {
      name: text.adaptive,
      detail: text.adaptiveHint,
      choices: { opponent: 'computer', level: ADAPTIVE, start: 'empty' },
    },
    { name: text.opponents.link, detail: text.byLink.hint, choices: { opponent: 'link' } },
    {
      name: text.opponents.friend,
      detail: text.friendHint,
      choices: { opponent: 'friend', start: 'empty' },
    },
  ],
  following: ({ puzzle }) => puzzle && setupAfter(puzzle.id),
  daily: dailyPuzzle,
};

export function describeSetup(setup: Setup): Description {
  const { size, rule, opening, computer, level = DEFAULT_LEVEL, puzzle, about } = setup;
  if (puzzle)
    return {
      title: text.puzzleName(numberOf(puzzle.id)),
      details: [text.grades[puzzle.grade], text.rules[rule]],
    };
  const isSwap2 = opening === 'swap2';
  const board = [
    ...(isFromPosition(setup) ? [startName(setup)] : []),
    ...(setup.clock ? [clockName(setup.clock)] : []),
    text.rules[rule],
    ...(isSwap2 ? [text.openings.swap2] : []),
    ...(size === USUAL_SIZE ? [] : [`${size} × ${size}`]),
  ];
  const side = isSwap2
    ? []
    : [text.asColour((computer ?? setup.friend) === 'first' ? 'white' : 'black')];
  if (setup.friend) return { title: text.opponents.link, details: [...side, ...board] };
  if (computer) {
    if (setup.strength === undefined)
      return { title: cardText.levels[level], details: [...board, ...side] };
    return {
      title: text.adaptive,
      details: [text.strength(setup.strength.toFixed(1)), ...board, ...side],
    };
  }
  const { black, white } = about?.players ?? {};
  const unnamed = about ? text.record : text.opponents.friend;
  return { title: black || white ? text.pairing(black, white) : unnamed, details: board };
}

export function categoryName(category: string): string {
  const [kind, detail, level] = category.split(':');
  if (kind === 'puzzle') return text.puzzleCategory(text.grades[optionIn(detail, puzzleGrades)]);
  return text.category(
    level === ADAPTIVE ? text.adaptive : cardText.levels[levelIn(level)],
    text.rules[optionIn(kind, rules)],
    numberIn(detail),
  );
}
