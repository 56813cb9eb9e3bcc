import { rules } from '@grid-games/gomoku';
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
};
