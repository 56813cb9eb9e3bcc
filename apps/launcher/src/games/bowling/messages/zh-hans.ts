import type { en } from './en.js';

export const zhHans: typeof en = {
  help: {
    howToPlay: [
      '用尽量少的次数，把所有小行星撞下平台。',
      '从球或任意位置向后拖动，然后松开。拉得越远，力量越大。回到拖动的起点即可取消。',
      '球停在哪里，就从哪里继续。球若掉下平台，会回到虚线圆圈处。用过撤销的一局不计入纪录。',
    ],
    keys: [
      ['← →', '转动方向'],
      ['↑ ↓', '增减力量'],
      ['Shift+方向键', '微调'],
      ['T', '瞄准下一颗小行星'],
      ['Enter 或空格键', '显示瞄准线，再按一次击球'],
    ],
  },
  board: '太空保龄球。用方向键或 T 瞄准，按 Enter 击球。',
  formation: '小行星',
  formations: { rack: '列阵', scattered: '散布' },
  formationHints: { rack: '排成四行，每局都一样。', scattered: '每局都是新的布局。' },
  asteroidsLeft: '剩余小行星',
  shots: '击球次数',
  replay: '回放',
  how: '把球向后拖再松开，或用方向键瞄准。',
  howByTouch: '把球向后拉，再松开。',
  aim: (bearing, power, hits) =>
    `${bearing} 度，力量 ${power}%。${hits ? '前方有小行星。' : '前方没有目标。'}`,
  rolling: '滚动中…',
  outcome: (fell, left) => `${fell ? `撞下 ${fell} 颗` : '没有撞下'}，还剩 ${left} 颗。`,
  shotCount: (count) => `${count} 次击球`,
  cleared: '全部清空',
  allFell: (count) => `${count} 次击球，打落了所有小行星。`,
};
