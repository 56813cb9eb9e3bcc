import { inPlayersLanguage } from '../../../kit/index.js';

/** Apart from the game's catalogue, since home loads these two alone. */
export const cardText = inPlayersLanguage({
  en: { title: 'Gomoku', blurb: 'Five in a row, against a friend or the computer.' },
  'zh-Hans': { title: '五子棋', blurb: '五子连珠，与朋友或电脑对弈。' },
  'zh-Hant': { title: '五子棋', blurb: '五子連珠，與朋友或電腦對弈。' },
});
