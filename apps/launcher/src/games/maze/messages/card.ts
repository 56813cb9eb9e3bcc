import { inPlayersLanguage } from '../../../kit/index.js';

/** Apart from the rest, since home loads it. */
export const cardText = inPlayersLanguage({
  en: {
    title: 'Maze',
    blurb: 'Find the way out of a new maze, or of any picture of one.',
    sizes: { easy: 'Easy', medium: 'Medium', hard: 'Hard', huge: 'Huge', custom: 'Custom' },
    modes: { classic: 'Classic', keys: 'Keys', fog: 'Fog' },
    shapes: {
      square: 'Squares',
      hexagonal: 'Honeycomb',
      triangular: 'Triangles',
      circular: 'Circle',
      weave: 'Weave',
    },
    bands: { beginner: 'Beginner', easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
    level: (size: string, mode: string) => `${size} ${mode.toLowerCase()}`,
  },
  'zh-Hans': {
    title: '迷宫',
    blurb: '走出全新的迷宫，或任何一张迷宫图片。',
    sizes: { easy: '简单', medium: '中等', hard: '困难', huge: '巨大', custom: '自定义' },
    modes: { classic: '经典', keys: '钥匙', fog: '迷雾' },
    shapes: {
      square: '方格',
      hexagonal: '蜂窝',
      triangular: '三角',
      circular: '圆形',
      weave: '立交桥',
    },
    bands: { beginner: '入门', easy: '简单', medium: '中等', hard: '困难', expert: '专家' },
    level: (size, mode) => `${mode} · ${size}`,
  },
  'zh-Hant': {
    title: '迷宮',
    blurb: '走出全新的迷宮，或任何一張迷宮圖片。',
    sizes: { easy: '簡單', medium: '中等', hard: '困難', huge: '巨大', custom: '自訂' },
    modes: { classic: '經典', keys: '鑰匙', fog: '迷霧' },
    shapes: {
      square: '方格',
      hexagonal: '蜂巢',
      triangular: '三角',
      circular: '圓形',
      weave: '立體交叉',
    },
    bands: { beginner: '入門', easy: '簡單', medium: '中等', hard: '困難', expert: '專家' },
    level: (size, mode) => `${mode} · ${size}`,
  },
});
