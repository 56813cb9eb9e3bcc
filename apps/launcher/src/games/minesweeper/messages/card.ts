import { inPlayersLanguage } from '../../../host/language.js';

/** Apart from the rest, since home loads it. */
export const cardText = inPlayersLanguage({
  en: { title: 'Minesweeper', blurb: 'Read the numbers, flag the mines and clear the field.' },
});
