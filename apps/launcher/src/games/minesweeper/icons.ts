import { icon } from '../../kit/widgets/icons.js';

export const mineIcons = {
  flag: icon('M7 20V4.5L18 9 7 13.5'),
  hint: icon('M9.5 20.5h5M9.5 17c0-3-3.5-3.6-3.5-7.5a6 6 0 0 1 12 0c0 3.9-3.5 4.5-3.5 7.5Z'),
  pause: icon('M8.5 5.5v13M15.5 5.5v13'),
  play: icon('M8 5.5 18.5 12 8 18.5Z'),
  review: icon('M6 19v-7M12 19V5M18 19V9.5'),
  edit: icon('M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5Z'),
  toStart: icon('M17 5.5 10.5 12l6.5 6.5M6.5 6v12'),
  toEnd: icon('M7 5.5 13.5 12 7 18.5M17.5 6v12'),
};
