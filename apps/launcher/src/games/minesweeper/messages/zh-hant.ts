import type { Cell } from '@grid-games/minesweeper';
import type { en, PatternName, Place } from './en.js';

type Messages = typeof en;

const place = ({ row, column }: Place): string => `第 ${row} 列第 ${column} 欄`;

const PATTERNS: Partial<Record<PatternName, string>> = {
  hole: '缺口定式',
  'mine-count': '剩餘雷數',
};
const pattern = (name: PatternName): string => PATTERNS[name] ?? ` ${name} 定式`;
const tickedCell = (name: PatternName | undefined): string =>
  name ? `由${pattern(name)}可知打勾的格子安全。` : '打勾的格子是安全的。';

const CELLS = {
  covered: '未翻開',
  flag: '旗子',
  question: '問號',
  mine: '地雷',
  exploded: '踩中的地雷',
  'wrong-flag': '插錯的旗子',
};
const cell = (shows: Cell): string =>
  typeof shows === 'number' ? String(shows || '空白') : CELLS[shows];

const errors: Messages['errors'] = {
  'bad-layout': () => '地雷的佈局與這個盤面不符。',
  'unplayable-size': ({ min = 0, max = 0 }) => `這裡的盤面每邊須有 ${min} 到 ${max} 格。`,
  'wrong-length': ({ value, limit = 0 }) =>
    `檔案應有 ${limit} 位元組，實際有 ${Number(value)} 位元組。`,
  'not-a-replay': () => '這不是 AVF、EVF、RMV 或 MVF 錄影。',
  'unknown-version': ({ value, limit = 0 }) =>
    `這個錄影的版本是 ${Number(value)}，最高只支援 ${limit}。`,
  'wrong-result': () => '錄影裡的點擊與它聲稱的結果不符。',
  'repeated-mine': () => '同一顆雷出現了兩次。',
  'mines-not-laid': () => '還沒有佈雷。',
  'time-runs-back': () => '這個事件的時間早於前一個事件。',
  'missing-line': ({ field = '' }) => `錄影缺少「${field}」這一行。`,
  'bad-board-row': ({ limit = 0 }) => `盤面的每一行須有 ${limit} 個符號，只能是 * 或 0。`,
  'mines-miscounted': ({ value, limit = 0 }) =>
    `盤面上有 ${Number(value)} 顆雷，檔案裡寫的卻是 ${limit} 顆。`,
  'bad-start-cell': () => '起始格不在盤面上。',
  'bad-event': () => '無法讀取這個滑鼠事件。',
  'other-rules': ({ field = '' }) => `這一局使用的是其他規則（${field}）。`,
  'conflicting-numbers': () => '沒有哪種佈雷方式能同時滿足框出的數字。',
  'impossible-mine-count': ({ value, min = 0, max = 0 }) =>
    min === max
      ? `這些數字需要 ${min} 顆雷，而不是 ${Number(value)} 顆。`
      : `這些數字允許有 ${min} 到 ${max} 顆雷，不能是 ${Number(value)} 顆。`,
  'nothing-to-open': () => '未翻開的格子全是雷，沒有可翻的了。',
  'work-limit': () => '這個局面太複雜，算不出來。',
  'no-board-found': () => '雷太多，產生不了無猜盤面。請減少雷數。',
  'empty-position': () => '這不是盤面、錄影或局面。',
  'too-large': () => '這個局面或錄影太大了。',
  'missing-mine-count': () => '缺少雷數。',
  'too-many-mines': ({ value, limit = 0 }) => `${limit} 個格子放不下 ${Number(value)} 顆雷。`,
  'unknown-cell': ({ value }) =>
    `「${String(value)}」不是格子。請用 0 到 8，H 表示未翻開，F 表示旗子。`,
  'uneven-row': ({ value, limit = 0 }) => `這一行有 ${Number(value)} 格，應為 ${limit} 格。`,
  'wrong-row-count': ({ value, limit = 0 }) => `共有 ${Number(value)} 行，應為 ${limit} 行。`,
};

const help: Messages['help'] = {
  howToPlay: [
    '翻開所有沒有雷的格子。數字表示它周圍八格中有幾顆雷。',
    '右鍵或長按可以插旗。一個數字周圍的旗插夠後，點它就能翻開周圍其餘的格子，這叫連開；左右鍵同按、中鍵或 Shift+點擊也可以連開。',
    '無猜盤面一定能靠推理解完。在公平盤面上，推不出安全的格子時，猜也不會踩雷。卡住時，提示會先告訴你看哪裡，再講原因，最後指出格子。用過提示、機率、復原，或盤面已知的一局不計入紀錄。',
  ],
  keys: [
    ['方向鍵、WASD', '移動游標'],
    ['空白鍵、Enter', '翻開格子，或在數字上連開'],
    ['F', '插旗'],
    ['C', '連開'],
    ['H', '提示，以及提示的下一步'],
    ['O', '顯示或隱藏機率'],
    ['0–8、Delete', '在分析盤上填寫或蓋上格子'],
  ],
};

const suppose = (isSafe: boolean): string => (isSafe ? '假如 X 是雷' : '假如 X 安全');
const therefore = (isSafe: boolean): string => (isSafe ? '所以 X 安全。' : '所以 X 是雷。');

const coach: Messages['coach'] = {
  why: '原因',
  thinking: '正在推算…',
  lookAt: (count, first) =>
    count === 1
      ? `看看${place(first)}框出的數字。`
      : `把框出的 ${count} 個數字連起來看，從${place(first)}開始。`,
  lookAtPattern: (name, first) => `框出的數字是${pattern(name)}，從${place(first)}開始。`,
  lookAtReduced: (name, first) =>
    `減去已知的雷，框出的數字是${pattern(name)}，從${place(first)}開始。`,
  named: (name, sentence) => `${PATTERNS[name] ?? name}：${sentence}`,
  allFull: '框出的數字都沒有多餘的格子，所以標出的格子都是雷。',
  first: (sentence) => `先看這裡：${sentence}`,
  lookAtCount: '看看還剩幾顆雷。這裡光靠數字還不夠。',
  met: (shows) => `這個 ${shows} 周圍已有 ${shows} 顆雷，所以它其餘的格子都安全。`,
  full: (shows, needs) =>
    `這個 ${shows} 還差 ${needs} 顆雷，周圍又只剩 ${needs} 格，所以${needs === 1 ? '那一格' : '它們都'}是雷。`,
  pairMet: (needs) =>
    `A 還差的 ${needs} 顆雷必在帶圓點的格子裡，B 的雷也就齊了。B 其餘的格子安全。`,
  pairFull: (needs, atMost) =>
    `A 還差 ${needs} 顆雷，而按 B 來看，帶圓點的格子裡最多有 ${atMost} 顆。A 其餘的格子是雷。`,
  pairBoth: (needs, atMost) =>
    `A 還差 ${needs} 顆雷，而按 B 來看，帶圓點的格子裡最多有 ${atMost} 顆。A 其餘的是雷，B 其餘的安全。`,
  groupSafe: '無論怎樣滿足框出的數字，X 上都沒有雷，所以它安全。',
  groupMine: '無論怎樣滿足框出的數字，X 上都有雷。',
  suppose: (isSafe) => `${suppose(isSafe)}。`,
  thenMet: (shows) => `那麼這個 ${shows} 的雷就夠了，它其餘的格子都安全。`,
  thenFull: (shows, needs) => `那麼這個 ${shows} 剩下的 ${needs} 格就得是雷。`,
  broken: (isSafe, tooMany) =>
    `可是這樣 A 的雷就${tooMany ? '過多' : '不夠'}了。${therefore(isSafe)}`,
  countNeeds: (isSafe, min, left) =>
    `${suppose(isSafe)}，至少還需要 ${min} 顆雷，可是只剩 ${left} 顆。${therefore(isSafe)}`,
  countHolds: (isSafe, max, left) =>
    `${suppose(isSafe)}，剩下的 ${left} 顆雷只放得下 ${max} 顆。${therefore(isSafe)}`,
  countMisses: (isSafe, left) =>
    `${suppose(isSafe)}，沒有哪種佈局恰好用完剩下的 ${left} 顆雷。${therefore(isSafe)}`,
  safeCell: (at) => `打勾的格子安全：${place(at)}。`,
  wrongFlag: (at) => `${place(at)}的旗插錯了，那一格是安全的。`,
  bestGuess: (at, risk) => `沒有確定安全的格子。最好猜圈出的${place(at)}，風險 ${risk}%。`,
  freeGuess: (at) => `推不下去了，這時猜是安全的。試試圈出的${place(at)}。`,
  roughGuess: (at, risk) =>
    `局面太複雜，沒找到安全的格子。試試圈出的${place(at)}，風險約 ${risk}%。`,
  winChance: (chance) => `每步都走最優，勝率是 ${chance}%。`,
  wonByLogic: '每一步都可以證明是安全的，沒靠運氣。',

  hitMine: '踩到雷了。',
  forcedGuess: (risk) => `只能猜，風險 ${risk}%。當時沒有安全的格子。`,
  riskierGuess: (risk, least) => `只能猜，風險 ${risk}%。圈出的格子只有 ${least}%。`,
  roughLoss: (risk) => `這是猜的，風險約 ${risk}%。沒找到安全的格子。`,
  needlessGuess: (risk, name) => `本不必冒 ${risk}% 的風險：${tickedCell(name)}`,
  unspared: (name) => `只有不得不猜時才不會踩雷。${tickedCell(name)}`,
  wrongChord: '這些旗不可能全對，所以連開必定踩雷。',
  provableMine: (_, name) => `由${name ? pattern(name) : '框出的數字'}可以推出這顆雷。`,
  odds: '顯示每格有雷的機率（%）',
  cost: '使用提示或機率後，這一局算作有輔助，不計入紀錄。',
  wonByForcedGuesses: (count) => `你猜了 ${count} 次，每次都是別無選擇。`,
  wonByFreeGuesses: (count) => `你猜了 ${count} 次，都是推不下去才猜，所以沒有風險。`,
  wonByLuck: (count) => `有 ${count} 步是猜的，而當時本有安全的格子。覆盤可以看到在哪裡。`,
};

const analysis: Messages['analysis'] = {
  title: '分析盤',
  about: '擺出任意局面，檢視機率和最佳一步。你的遊戲會原樣保留。',
  open: '開啟',
  fromGame: '用目前局面',
  clear: '清空',
  save: '儲存局面',
  brush: '在格子上放',
  brushes: { covered: CELLS.covered, flag: CELLS.flag },
  assumed: (count) => `內容裡沒有雷數，暫按 ${count} 顆計算。你可以修改。`,
  estimates: '這些機率是估計值。',
};

const review: Messages['review'] = {
  clicks: (left, right, chord, wasted) =>
    `左鍵 ${left} 次，右鍵 ${right} 次，連開 ${chord} 次，其中 ${wasted} 次無效。`,
  player: (name) => `玩家：${name}`,
  figures: {
    bbbv: '3BV',
    speed: '3BV/s',
    clicks: '點擊',
    efficiency: '效率',
    zini: 'ZiNi',
    openings: '空區',
    islands: '孤島',
    time: '秒數',
  },
  watch: '觀看錄影',
  playing: '正在播放錄影。',
  atMove: (move, moves) => `第 ${move} 步，共 ${moves} 步。`,
  timeline: '錄影進度',
  guesses: '猜測',
  lostAtOnce: '第一下就踩到了雷，事先無從判斷。',
  noGuesses: '每一步都可以證明是安全的。',
  guess: {
    'forced-guess': (move, risk) => `第 ${move} 步：只能猜，風險 ${risk}%。`,
    'needless-guess': (move, risk) => `第 ${move} 步：本不必猜，風險 ${risk}%。`,
    'provable-mine': (move) => `第 ${move} 步：這顆雷本可以推出來。`,
  },
  freeGuess: (move) => `第 ${move} 步：只能猜，在公平盤面上沒有風險。`,
  legend: '盤面上，? 表示只能猜，! 表示本不必猜。',
  playBoard: '玩這個盤面',
  replayAs: (format) => `錄影（${format}）`,
  boardAs: (format) => `棋盤（${format}）`,
  tooLongForEvf: 'EVF 最長只能記錄 4 小時 39 分鐘。請把這個錄影存為 RAWVF。',
  about: {
    bbbv: '不插旗時掃完這個盤面最少要點的次數，用來衡量盤面的工作量。',
    speed: '每秒完成的 3BV。用它可以公平地比較難易不同的盤面上的速度。',
    efficiency: '完成的 3BV 與點擊次數之比。插旗和連開用得好，可以超過 100%。',
    zini: '善用插旗和連開時，掃完這個盤面大約最少要點的次數。可以拿它和你的點擊數比較。',
    openings: '連成一片的空白格，點一下就會全部翻開。',
    islands: '不與空區相鄰的成片數字，只能逐格翻開。',
    time: '從第一步到最後一步的時間。',
  },
  nothingToSave: '一局結束後，可以在這裡儲存錄影和盤面。',
};

const advice: Messages['advice'] = {
  title: '節省點擊',
  shows: '在錄影中標出',
  none: '沒有能省下點擊的連開，也沒有白插的旗。',
  chords: (count, saved) => `再多連開 ${count} 次，可以省下 ${saved} 次點擊。`,
  flags: (count) => `有 ${count} 面旗沒有省下點擊。`,
  total: (saved) => `這一局總共可以少點 ${saved} 次。`,
  legend: '折角表示本可由連開代替的點擊，短橫表示沒有省下點擊的旗。',
  list: (count) => `逐步查看（${count}）`,
  missedChord: (move, at, toFlag, replaced) =>
    `第 ${move} 步之前：${toFlag === 0 ? '' : `插 ${toFlag} 面旗，再`}在${place(at)}連開，可以代替 ${replaced} 次點擊。`,
  withEarlierFlags: (chord) => `${chord}這要用到前面建議插的旗。`,
  wasted: {
    late: (move) => `第 ${move} 步：旗插對了，但錯過了用它連開的時機。`,
    unused: (move) => `第 ${move} 步：沒有連開用到這面旗。`,
    wrong: (move) => `第 ${move} 步：這面旗插在了安全的格子上。`,
    'poor-chord': (move, count, saved) =>
      `第 ${move} 步：插這 ${count} 面旗再連開，${saved === 0 ? '和逐格翻開的點擊一樣多' : `比逐格翻開多點了 ${saved} 次`}。`,
    'missed-chord': (move, count) =>
      `第 ${move} 步：這 ${count} 面旗沒有省下點擊，但之後本可以用來連開。`,
  },
};

export const zhHant: Messages = {
  board: '雷區',
  cellName: cell,
  cellAt: (shows, at) => `${cell(shows)}，${place(at)}`,
  marks: {
    clue: '已框出',
    shared: '帶圓點',
    mine: '確定是雷',
    safe: '確定安全',
    'if-mine': '那樣就是雷',
    'if-safe': '那樣就安全',
    guess: '已圈出',
    forced: '只能猜',
    needless: '本不必猜',
    'spare-click': '本可由連開代替的點擊',
    'wasted-flag': '沒有省下點擊的旗',
    conflict: '有矛盾',
  },
  risk: (percent) => `風險 ${percent}%`,
  opened: (count) => `翻開了 ${count} 格。`,
  openedOne: (shows) => `${cell(shows)}。`,
  marked: (shows, left) => `${cell(shows)}。還剩 ${left} 顆雷。`,

  level: '難度',
  custom: '自訂',
  width: '寬',
  height: '高',
  mines: '雷數',
  mode: '盤面',
  modes: { 'no-guess': '無猜', fair: '公平', opening: '首擊開空', classic: '經典' },
  modeHints: {
    'no-guess': '無論從哪裡開始，只靠推理就能解完。',
    fair: '普通的盤面，但推不出安全的格子時，猜也不會踩雷。',
    opening: '第一下會翻開一片，之後可能需要猜。',
    classic: '只保證第一下安全。',
  },
  presets: { fair: '不得不猜時不會輸', 'no-guess': '只靠推理就能解完' },
  howHard: '推理難度',
  hardness: { any: '不限', single: '簡單', pair: '中等', group: '困難', count: '刁鑽' },
  anyGrade: '難度隨盤面而定，初級盤面最多到中等。其他選項各有單獨的紀錄。',
  graded: (mode, grade) => `${mode}，${grade}`,
  noGradedBoard: '沒找到這種難度的盤面。請更改推理難度或雷數。',
  category: (size, mode) => `${size} · ${mode}`,
  categories: { daily: '每日挑戰', known: '已知盤面' },

  minesLeft: '剩餘雷數',
  ready: {
    'no-guess': '翻開任意一格。這個盤面不需要猜。',
    fair: '翻開任意一格。推不下去時，猜也是安全的。',
    opening: '翻開任意一格。第一下會翻開一片。',
    classic: '翻開任意一格。第一下一定安全。',
  },
  readyUnsafe: '這個盤面沒有起始格，第一下也可能踩雷。',
  readyOpened: '走出第一步後開始計時。',
  laying: '正在佈雷…',
  changeSetup: '修改',
  grades: {
    single: '無猜，簡單：每次看一個數字就夠。',
    pair: '無猜，中等：需要兩個數字一起看。',
    group: '無猜，困難：需要多個數字一起看。',
    count: '無猜，刁鑽：需要用到剩餘雷數。',
    guess: '這個盤面只靠推理解不完。',
  },
  tips: {
    mouse: '右鍵插旗。在數字上同按左右鍵，可翻開它周圍的格子。',
    dig: '輕點翻開，長按插旗。',
    flag: '輕點插旗，長按翻開。',
  },
  assisted: '有輔助，不計入紀錄。',
  flagMode: '插旗',
  won: '過關了',
  lost: '踩到雷了',
  cleared: (open, safe) => `已翻開 ${open} / ${safe} 個安全格`,
  themes: { garden: '花園', classic: '經典灰', contrast: '高對比' },
  cellSize: '格子大小',
  cellSizes: { small: '小', medium: '中', large: '大' },
  longPress: '長按所需時間',
  seconds: (seconds) => `${seconds} 秒`,
  opening: {
    codePage: 'big5',
    hint: '可開啟錄影（AVF、EVF、MVF、RMV 或 RAWVF）、MBF 盤面或 .mine 局面，也可以拖放或貼上到頁面上。',
    label: '或貼上到這裡',
  },

  switches: {
    chordOnClick: '點一下數字即可連開',
    flagOnClick: '數字周圍必定全是雷時，點數字即可插旗',
    questionMarks: '問號標記',
  },
  coach,
  analysis,
  review,
  advice,
  help,
  errors,
};
