import { inPlayersLanguage } from '../../../kit/index.js';

/** Apart from the rest, since home loads it. */
export const cardText = inPlayersLanguage({
  en: { title: 'Minesweeper', blurb: 'Read the numbers, flag the mines and clear the field.' },
  'zh-Hans': { title: '扫雷', blurb: '看数字，标地雷，扫清整片雷区。' },
  'zh-Hant': { title: '踩地雷', blurb: '看數字，標地雷，清空整片雷區。' },
});
