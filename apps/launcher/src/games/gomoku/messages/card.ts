import { inPlayersLanguage } from '../../../host/language.js';

/** Apart from the game's catalogue, since home loads these two alone. */
export const cardText = inPlayersLanguage({
  en: { title: 'Gomoku', blurb: 'Five in a row, against a friend or the computer.' },
});
