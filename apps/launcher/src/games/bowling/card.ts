import type { GameCard } from '../../kit/index.js';
import { drawSpace } from './board/drawing.js';
import { cardText } from './messages/card.js';
import { restingBodies } from './model/platform.js';

export const card: GameCard = {
  id: 'bowling',
  ...cardText,
  isExtra: true,
  picture: () => drawSpace(restingBodies({ formation: 'rack', seed: '' })),
  load: async () => (await import('./index.js')).game,
};
