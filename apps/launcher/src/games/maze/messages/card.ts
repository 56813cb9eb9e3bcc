import { inPlayersLanguage } from '../../../host/language.js';

/** Apart from the rest, since home loads it. */
export const cardText = inPlayersLanguage({
  en: { title: 'Maze', blurb: 'Find the way out of a new maze, or of any picture of one.' },
});
