import { parsePoint } from '@grid-games/gomoku';
import { expect, it } from 'vitest';
import { Session } from '../../../core/session.js';
import { rules } from '../model/rules.js';
import { LinkGame } from './link-game.js';

it.each([
  { played: [], known: 0, left: 0 },
  { played: ['h8'], known: 0, left: 0 },
  { played: ['h8'], known: 1, left: 1 },
  { played: ['h8', 'h9'], known: 2, left: 2 },
  { played: ['h8', 'h9', 'i9'], known: 2, left: 2 },
])('takes back only what the friend has not seen: %j', ({ played, known, left }) => {
  const session = new Session(rules, { setup: { size: 15, rule: 'freestyle', friend: 'second' } });
  const game = new LinkGame({ session });
  for (const name of played) session.play({ move: parsePoint(name, 15) });
  session.noteFriend({ known });
  // A key asks for the step before, whether or not there is one.
  for (let press = 0; press < 2; press++) game.steps.goToStep(game.steps.step - 1);
  expect(session.log.entries).toHaveLength(left);
});
