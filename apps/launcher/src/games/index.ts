import type { GameCard } from '../kit/index.js';

/** The folders of the games, in the order that home shows them. */
const GAMES = ['maze', 'minesweeper', 'gomoku', 'bowling'];

const cards = import.meta.glob<GameCard>('./*/card.ts', { eager: true, import: 'card' });

export const games: readonly GameCard[] = GAMES.map((id) => {
  const card = cards[`./${id}/card.ts`];
  if (card?.id !== id) throw new Error(`games/${id}/card.ts must export a card with that id.`);
  return card;
});
