import { icon } from '../../kit/widgets/icons.js';

export const mazeIcons = {
  steps: icon('M4 19h5v-5h5V9h6'),
  route: icon('M5 19h10a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h10m-2.5-2.5L19 5l-2.5 2.5'),
  hint: icon('M9.5 17.5c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8ZM10 20.5h4'),
  key: icon('M11 12a3.5 3.5 0 1 0-7 0 3.5 3.5 0 0 0 7 0h9.5v3.5M16.5 12v2.5'),
  flag: icon('M7 20V4.5l11 4-11 4'),
  start: icon('M19 12a7 7 0 1 0-14 0 7 7 0 0 0 14 0m-6 0a1 1 0 1 0-2 0 1 1 0 0 0 2 0'),
  play: icon('M8 5.5v13L18.5 12Z'),
  pause: icon('M8.5 5.5v13m7-13v13'),
  step: icon('M6 6v12l8.5-6ZM18 6v12'),
  finish: icon('m5 6.5 5.5 5.5L5 17.5m6.5-11L17 12l-5.5 5.5M20 6v12'),
  print: icon('M7.5 9V4h9v5m-9 7.5H4V9h16v7.5h-3.5m-9-3h9V20h-9Z'),
};
