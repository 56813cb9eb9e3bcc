import type { en } from './en.js';

export const zhHans: typeof en = {
  close: '关闭',
  time: '用时',
  zoomIn: '放大',
  zoomOut: '缩小',
  openFile: '打开文件',
  openText: '打开这段文字',
  save: '保存',
  play: '播放',
  pause: '暂停',
  speed: '速度',
  toStart: '回到开头',
  stepBack: '后退一步',
  stepOn: '前进一步',
  toEnd: '跳到结尾',
  backToGame: '返回游戏',
  hint: '提示',
  you: '你',
  friend: '朋友',
  offerDraw: '提议和棋',
  next: '下一步',
  done: '完成',
  skipToEnd: '直接看答案',
  study: '研究',
  files: '文件',
  review: '复盘',

  errors: {
    'out-of-range': ({ min = 0, max = 0 }) => `请输入 ${min} 到 ${max} 之间的整数。`,
    'off-board': () => '这个位置不在盘面上。',
    'unknown-choice': ({ choices = [] }) => `请从以下各项中选择：${choices.join('、')}。`,
    'wrong-type': () => '这个值的类型不对。',
    'wrong-length': () => '各行的长度不一致。',
    'file-too-large': ({ limit = 0 }) => `文件太大，上限是 ${limit / 2 ** 20} MB。`,
    'foreign-file': ({ value }) =>
      value === 'pdf'
        ? '这是 PDF 文件，无法在这里读取。如果里面有迷宫，请截图后再打开。'
        : value === 'picture'
          ? '这是图片。只有迷宫可以从图片打开。'
          : '这是压缩包或办公文档。请打开它里面的文件。',
  },
  unexpectedError: '出了点问题，操作没有成功。',
  notText: '无法读取这种文件，或者它的文字用了旧的编码。请另存为 UTF-8。',
  atLine: (line, sentence) => `第 ${line} 行：${sentence}`,
  atByte: (byte, sentence) => `字节 ${byte} 处：${sentence}`,
  atMove: (move, sentence) => `第 ${move} 手：${sentence}`,
};
