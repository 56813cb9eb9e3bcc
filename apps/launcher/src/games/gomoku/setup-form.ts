import { rules } from '@grid-games/gomoku';
import { createRandom, neighbours } from '@grid-games/grid-core';
import type { Field, SetupForm } from '../../host/contract.js';
import { choiceField, numberIn, optionIn } from '../../host/screens/setup-fields.js';
import { text } from './messages/index.js';
import type { Setup } from './rules.js';

const opponentField = choiceField('opponent', text.opponent, text.opponents);
const colourField = choiceField('colour', text.colour, text.colours);
const openingField = choiceField('opening', text.opening, text.openings);
const ruleField = choiceField('rule', text.rule, text.rules);
const sizeField: Field = { kind: 'number', name: 'size', label: text.size };

export const setupForm: SetupForm<Setup> = {
  defaults: {
    opponent: 'computer',
    colour: 'black',
    rule: 'freestyle',
    opening: 'free',
    size: '15',
  },
  fields: ({ opponent, opening, rule }) => [
    opponentField,
    opponent === 'computer'
      ? colourField
      : { ...openingField, hint: opening === 'swap2' ? text.swap2Hint : undefined },
    { ...ruleField, hint: text.ruleHints[optionIn(rule, rules)] },
    sizeField,
  ],
  setup({ opponent, colour, rule, opening, size }) {
    const board = { size: numberIn(size), rule: optionIn(rule, rules) };
    if (opponent === 'computer')
      return { ...board, computer: colour === 'black' ? 'second' : 'first' };
    return { ...board, opening: optionIn(opening, ['free', 'swap2']) };
  },
  daily(seed) {
    const centre = { x: 7, y: 7 };
    const stones = createRandom(seed).shuffle(
      neighbours({ width: 15, height: 15 }, centre, { diagonal: true }),
    );
    const start = {
      black: [centre, ...stones.slice(0, 1)],
      white: stones.slice(1, 3),
      toMove: 'black',
    } as const;
    return { size: 15, rule: 'freestyle', computer: 'second', start };
  },
};

export function categoryName(category: string): string {
  const [rule, size] = category.split(':');
  return text.category(text.rules[optionIn(rule, rules)], numberIn(size));
}
