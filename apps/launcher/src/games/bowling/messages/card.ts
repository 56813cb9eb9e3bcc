import { inPlayersLanguage } from '../../../kit/index.js';

/** Apart from the game's catalogue, since home loads these two alone. */
export const cardText = inPlayersLanguage({
  en: { title: 'Space bowling', blurb: 'Knock fourteen asteroids into the void.' },
  'zh-Hans': { title: '太空保龄球', blurb: '把十四颗小行星撞下平台。' },
  'zh-Hant': { title: '太空保齡球', blurb: '把十四顆小行星撞下平台。' },
});
