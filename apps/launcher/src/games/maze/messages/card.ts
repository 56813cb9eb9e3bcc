import { inPlayersLanguage } from '../../../kit/index.js';

/** Apart from the rest, since home loads it. */
export const cardText = inPlayersLanguage({
  en: { title: 'Maze', blurb: 'Find the way out of a new maze, or of any picture of one.' },
  'zh-Hans': { title: '迷宫', blurb: '走出全新的迷宫，或任何一张迷宫图片。' },
  'zh-Hant': { title: '迷宮', blurb: '走出全新的迷宮，或任何一張迷宮圖片。' },
});
