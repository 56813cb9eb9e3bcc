import type { en } from './en.js';

export const zhHant: typeof en = {
  close: '關閉',
  time: '用時',
  zoomIn: '放大',
  zoomOut: '縮小',
  openFile: '開啟檔案',
  openText: '開啟這段文字',
  save: '儲存',
  play: '播放',
  pause: '暫停',
  speed: '速度',
  toStart: '回到開頭',
  stepBack: '後退一步',
  stepOn: '前進一步',
  toEnd: '跳到結尾',
  backToGame: '返回遊戲',
  hint: '提示',
  you: '你',
  friend: '朋友',
  offerDraw: '提議和棋',
  next: '下一步',
  done: '完成',
  skipToEnd: '直接看答案',
  study: '研究',
  files: '檔案',
  review: '覆盤',

  errors: {
    'out-of-range': ({ min = 0, max = 0 }) => `請輸入 ${min} 到 ${max} 之間的整數。`,
    'off-board': () => '這個位置不在盤面上。',
    'unknown-choice': ({ choices = [] }) => `請從以下各項中選擇：${choices.join('、')}。`,
    'wrong-type': () => '這個值的類型不對。',
    'wrong-length': () => '各行的長度不一致。',
    'file-too-large': ({ limit = 0 }) => `檔案太大，上限是 ${limit / 2 ** 20} MB。`,
    'foreign-file': ({ value }) =>
      value === 'pdf'
        ? '這是 PDF 檔案，無法在這裡讀取。如果裡面有迷宮，請截圖後再開啟。'
        : value === 'picture'
          ? '這是圖片。只有迷宮可以從圖片開啟。'
          : '這是壓縮包或辦公文件。請開啟它裡面的檔案。',
  },
  unexpectedError: '出了點問題，操作沒有成功。',
  notText: '無法讀取這種檔案，或者它的文字用了舊的編碼。請另存為 UTF-8。',
  atLine: (line, sentence) => `第 ${line} 行：${sentence}`,
  atByte: (byte, sentence) => `位元組 ${byte} 處：${sentence}`,
  atMove: (move, sentence) => `第 ${move} 手：${sentence}`,
};
