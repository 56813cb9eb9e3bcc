import { rules } from '@grid-games/gomoku';
import { levels, puzzleGrades, type Level } from '@grid-games/gomoku/engine';
import {
  choiceField,
  numberIn,
  optionIn,
  type Choices,
  type Field,
  type SetupForm,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { dailyPuzzle, firstUnsolved, isSolved, puzzlesOf, setupOf } from './puzzles.js';
import { DEFAULT_LEVEL, type Setup } from './rules.js';

const opponentField = choiceField('opponent', text.opponent, text.opponents);
const levelField = choiceField('level', text.level, text.levels);
const colourField = choiceField('colour', text.colour, text.colours);
const openerField = choiceField('colour', text.opener, text.openers);
const openingField = choiceField('opening', text.opening, text.openings);
const ruleField = choiceField('rule', text.rule, text.rules);
const gradeField = choiceField('grade', text.grade, text.grades);
const sizeField: Field = { kind: 'number', name: 'size', label: text.size };

function levelIn(chosen: string | undefined): Level {
  return levels.find((level) => String(level) === chosen) ?? DEFAULT_LEVEL;
}

function gameFields({ opponent, level, opening, rule }: Choices): Field[] {
  const isSwap2 = opening === 'swap2';
  const computerFields = [
    { ...levelField, hint: text.levelHints[levelIn(level)] },
    isSwap2 ? openerField : colourField,
  ];
  return [
    ...(opponent === 'friend' ? [] : computerFields),
    { ...openingField, hint: isSwap2 ? text.swap2Hint : undefined },
    { ...ruleField, hint: text.ruleHints[optionIn(rule, rules)] },
    sizeField,
  ];
}

function puzzleFields({ grade }: Choices): Field[] {
  const puzzles = puzzlesOf(optionIn(grade, puzzleGrades));
  const solved = puzzles.filter(({ id }) => isSolved(id)).length;
  const options = puzzles.map(({ id, moves }) => ({
    value: String(id),
    label: text.puzzleOption(id, moves, isSolved(id)),
  }));
  return [
    { ...gradeField, hint: text.puzzlesSolved(solved, puzzles.length) },
    {
      kind: 'menu',
      name: 'puzzle',
      label: text.puzzle,
      hint: text.puzzleHint,
      options: [{ value: '', label: text.firstUnsolved }, ...options],
    },
  ];
}

function puzzleSetup({ grade, puzzle }: Choices): Setup {
  const puzzles = puzzlesOf(optionIn(grade, puzzleGrades));
  const chosen = puzzles.find(({ id }) => String(id) === puzzle);
  return setupOf(chosen ?? firstUnsolved(puzzles));
}

export const setupForm: SetupForm<Setup> = {
  defaults: {
    opponent: 'computer',
    level: String(DEFAULT_LEVEL),
    colour: 'black',
    rule: 'freestyle',
    opening: 'free',
    size: '15',
    grade: 'easy',
    puzzle: '',
  },
  fields: (choices) => [
    opponentField,
    ...(choices.opponent === 'puzzle' ? puzzleFields(choices) : gameFields(choices)),
  ],
  setup(choices) {
    const { opponent, level, colour, rule, opening, size } = choices;
    if (opponent === 'puzzle') return puzzleSetup(choices);
    const board = {
      size: numberIn(size),
      rule: optionIn(rule, rules),
      opening: optionIn(opening, ['free', 'swap2']),
    };
    if (opponent === 'friend') return board;
    return { ...board, computer: colour === 'black' ? 'second' : 'first', level: levelIn(level) };
  },
  daily: dailyPuzzle,
};

export function describeSetup(setup: Setup): string {
  const { size, rule, opening, computer, level = DEFAULT_LEVEL, puzzle, about } = setup;
  if (puzzle) return text.puzzleName(puzzle.id, text.grades[puzzle.grade], text.rules[rule]);
  const { black, white } = about?.players ?? {};
  const unnamed = about ? text.record : text.opponents.friend;
  const people = black || white ? text.pairing(black, white) : unnamed;
  const isSwap2 = opening === 'swap2';
  const colour = computer === 'first' ? 'white' : 'black';
  const players = computer
    ? text.againstComputer(text.levels[level], isSwap2 ? undefined : colour)
    : people;
  return text.category(
    players,
    text.rules[rule] + (isSwap2 ? ` ${text.openings.swap2}` : ''),
    size,
  );
}

export function categoryName(category: string): string {
  const [kind, detail, level] = category.split(':');
  if (kind === 'puzzle') return text.puzzleCategory(text.grades[optionIn(detail, puzzleGrades)]);
  return text.category(
    text.levels[levelIn(level)],
    text.rules[optionIn(kind, rules)],
    numberIn(detail),
  );
}
