import { choiceField, optionIn, type SetupForm } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { FORMATIONS, type Setup } from './platform.js';

export const setupForm: SetupForm<Setup> = {
  defaults: { formation: 'rack' },
  fields: ({ formation }) => [
    {
      ...choiceField('formation', text.formation, text.formations),
      hint: text.formationHints[optionIn(formation, FORMATIONS)],
    },
  ],
  setup: ({ formation }, seed) => ({ formation: optionIn(formation, FORMATIONS), seed }),
  daily: (seed) => ({ formation: 'scattered', seed }),
};
