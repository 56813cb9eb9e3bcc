import type { Cell } from '@grid-games/minesweeper';
import type { en, PatternName, Place } from './en.js';

type Messages = typeof en;

const place = ({ row, column }: Place): string => `第 ${row} 行第 ${column} 列`;

const PATTERNS: Partial<Record<PatternName, string>> = {
  hole: '缺口定式',
  'mine-count': '剩余雷数',
};
const pattern = (name: PatternName): string => PATTERNS[name] ?? ` ${name} 定式`;
const tickedCell = (name: PatternName | undefined): string =>
  name ? `由${pattern(name)}可知打勾的格子安全。` : '打勾的格子是安全的。';

const CELLS = {
  covered: '未翻开',
  flag: '旗子',
  question: '问号',
  mine: '地雷',
  exploded: '踩中的地雷',
  'wrong-flag': '插错的旗子',
};
const cell = (shows: Cell): string =>
  typeof shows === 'number' ? String(shows || '空白') : CELLS[shows];

const errors: Messages['errors'] = {
  'bad-layout': () => '地雷的布局与这个盘面不符。',
  'unplayable-size': ({ min = 0, max = 0 }) => `这里的盘面每边须有 ${min} 到 ${max} 格。`,
  'wrong-length': ({ value, limit = 0 }) =>
    `文件应有 ${limit} 字节，实际有 ${Number(value)} 字节。`,
  'not-a-replay': () => '这不是 AVF、EVF、RMV 或 MVF 录像。',
  'unknown-version': ({ value, limit = 0 }) =>
    `这个录像的版本是 ${Number(value)}，最高只支持 ${limit}。`,
  'wrong-result': () => '录像里的点击与它声称的结果不符。',
  'repeated-mine': () => '同一颗雷出现了两次。',
  'mines-not-laid': () => '还没有布雷。',
  'time-runs-back': () => '这个事件的时间早于前一个事件。',
  'missing-line': ({ field = '' }) => `录像缺少“${field}”这一行。`,
  'bad-board-row': ({ limit = 0 }) => `盘面的每一行须有 ${limit} 个符号，只能是 * 或 0。`,
  'mines-miscounted': ({ value, limit = 0 }) =>
    `盘面上有 ${Number(value)} 颗雷，文件里写的却是 ${limit} 颗。`,
  'bad-start-cell': () => '起始格不在盘面上。',
  'bad-event': () => '无法读取这个鼠标事件。',
  'other-rules': ({ field = '' }) => `这一局使用的是其他规则（${field}）。`,
  'conflicting-numbers': () => '没有哪种布雷方式能同时满足框出的数字。',
  'impossible-mine-count': ({ value, min = 0, max = 0 }) =>
    min === max
      ? `这些数字需要 ${min} 颗雷，而不是 ${Number(value)} 颗。`
      : `这些数字允许有 ${min} 到 ${max} 颗雷，不能是 ${Number(value)} 颗。`,
  'nothing-to-open': () => '未翻开的格子全是雷，没有可翻的了。',
  'work-limit': () => '这个局面太复杂，算不出来。',
  'no-board-found': () => '雷太多，生成不了无猜盘面。请减少雷数。',
  'empty-position': () => '这不是盘面、录像或局面。',
  'too-large': () => '这个局面或录像太大了。',
  'missing-mine-count': () => '缺少雷数。',
  'too-many-mines': ({ value, limit = 0 }) => `${limit} 个格子放不下 ${Number(value)} 颗雷。`,
  'unknown-cell': ({ value }) =>
    `“${String(value)}”不是格子。请用 0 到 8，H 表示未翻开，F 表示旗子。`,
  'uneven-row': ({ value, limit = 0 }) => `这一行有 ${Number(value)} 格，应为 ${limit} 格。`,
  'wrong-row-count': ({ value, limit = 0 }) => `共有 ${Number(value)} 行，应为 ${limit} 行。`,
};

const help: Messages['help'] = {
  howToPlay: [
    '翻开所有没有雷的格子。数字表示它周围八格中有几颗雷。',
    '右键或长按可以插旗。一个数字周围的旗插够后，点它就能翻开周围其余的格子，这叫连开；左右键同按、中键或 Shift+点击也可以连开。',
    '无猜盘面一定能靠推理解完。在公平盘面上，推不出安全的格子时，猜也不会踩雷。卡住时，提示会先告诉你看哪里，再讲原因，最后指出格子。用过提示、概率、撤销，或盘面已知的一局不计入纪录。',
  ],
  keys: [
    ['方向键、WASD', '移动光标'],
    ['空格键、Enter', '翻开格子，或在数字上连开'],
    ['F', '插旗'],
    ['C', '连开'],
    ['H', '提示，以及提示的下一步'],
    ['O', '显示或隐藏概率'],
    ['0–8、Delete', '在分析盘上填写或盖上格子'],
  ],
};

const suppose = (isSafe: boolean): string => (isSafe ? '假如 X 是雷' : '假如 X 安全');
const therefore = (isSafe: boolean): string => (isSafe ? '所以 X 安全。' : '所以 X 是雷。');

const coach: Messages['coach'] = {
  why: '原因',
  thinking: '正在推算…',
  lookAt: (count, first) =>
    count === 1
      ? `看看${place(first)}框出的数字。`
      : `把框出的 ${count} 个数字连起来看，从${place(first)}开始。`,
  lookAtPattern: (name, first) => `框出的数字是${pattern(name)}，从${place(first)}开始。`,
  lookAtReduced: (name, first) =>
    `减去已知的雷，框出的数字是${pattern(name)}，从${place(first)}开始。`,
  named: (name, sentence) => `${PATTERNS[name] ?? name}：${sentence}`,
  allFull: '框出的数字都没有多余的格子，所以标出的格子都是雷。',
  first: (sentence) => `先看这里：${sentence}`,
  lookAtCount: '看看还剩几颗雷。这里光靠数字还不够。',
  met: (shows) => `这个 ${shows} 周围已有 ${shows} 颗雷，所以它其余的格子都安全。`,
  full: (shows, needs) =>
    `这个 ${shows} 还差 ${needs} 颗雷，周围又只剩 ${needs} 格，所以${needs === 1 ? '那一格' : '它们都'}是雷。`,
  pairMet: (needs) =>
    `A 还差的 ${needs} 颗雷必在带圆点的格子里，B 的雷也就齐了。B 其余的格子安全。`,
  pairFull: (needs, atMost) =>
    `A 还差 ${needs} 颗雷，而按 B 来看，带圆点的格子里最多有 ${atMost} 颗。A 其余的格子是雷。`,
  pairBoth: (needs, atMost) =>
    `A 还差 ${needs} 颗雷，而按 B 来看，带圆点的格子里最多有 ${atMost} 颗。A 其余的是雷，B 其余的安全。`,
  groupSafe: '无论怎样满足框出的数字，X 上都没有雷，所以它安全。',
  groupMine: '无论怎样满足框出的数字，X 上都有雷。',
  suppose: (isSafe) => `${suppose(isSafe)}。`,
  thenMet: (shows) => `那么这个 ${shows} 的雷就够了，它其余的格子都安全。`,
  thenFull: (shows, needs) => `那么这个 ${shows} 剩下的 ${needs} 格就得是雷。`,
  broken: (isSafe, tooMany) =>
    `可是这样 A 的雷就${tooMany ? '过多' : '不够'}了。${therefore(isSafe)}`,
  countNeeds: (isSafe, min, left) =>
    `${suppose(isSafe)}，至少还需要 ${min} 颗雷，可是只剩 ${left} 颗。${therefore(isSafe)}`,
  countHolds: (isSafe, max, left) =>
    `${suppose(isSafe)}，剩下的 ${left} 颗雷只放得下 ${max} 颗。${therefore(isSafe)}`,
  countMisses: (isSafe, left) =>
    `${suppose(isSafe)}，没有哪种布局恰好用完剩下的 ${left} 颗雷。${therefore(isSafe)}`,
  safeCell: (at) => `打勾的格子安全：${place(at)}。`,
  wrongFlag: (at) => `${place(at)}的旗插错了，那一格是安全的。`,
  bestGuess: (at, risk) => `没有确定安全的格子。最好猜圈出的${place(at)}，风险 ${risk}%。`,
  freeGuess: (at) => `推不下去了，这时猜是安全的。试试圈出的${place(at)}。`,
  roughGuess: (at, risk) =>
    `局面太复杂，没找到安全的格子。试试圈出的${place(at)}，风险约 ${risk}%。`,
  winChance: (chance) => `每步都走最优，胜率是 ${chance}%。`,
  wonByLogic: '每一步都可以证明是安全的，没靠运气。',

  hitMine: '踩到雷了。',
  forcedGuess: (risk) => `只能猜，风险 ${risk}%。当时没有安全的格子。`,
  riskierGuess: (risk, least) => `只能猜，风险 ${risk}%。圈出的格子只有 ${least}%。`,
  roughLoss: (risk) => `这是猜的，风险约 ${risk}%。没找到安全的格子。`,
  needlessGuess: (risk, name) => `本不必冒 ${risk}% 的风险：${tickedCell(name)}`,
  unspared: (name) => `只有不得不猜时才不会踩雷。${tickedCell(name)}`,
  wrongChord: '这些旗不可能全对，所以连开必定踩雷。',
  provableMine: (_, name) => `由${name ? pattern(name) : '框出的数字'}可以推出这颗雷。`,
  odds: '显示每格有雷的概率（%）',
  cost: '使用提示或概率后，这一局算作有辅助，不计入纪录。',
  wonByForcedGuesses: (count) => `你猜了 ${count} 次，每次都是别无选择。`,
  wonByFreeGuesses: (count) => `你猜了 ${count} 次，都是推不下去才猜，所以没有风险。`,
  wonByLuck: (count) => `有 ${count} 步是猜的，而当时本有安全的格子。复盘可以看到在哪里。`,
};

const analysis: Messages['analysis'] = {
  title: '分析盘',
  about: '摆出任意局面，查看概率和最佳一步。你的游戏会原样保留。',
  open: '打开',
  fromGame: '用当前局面',
  clear: '清空',
  save: '保存局面',
  brush: '在格子上放',
  brushes: { covered: CELLS.covered, flag: CELLS.flag },
  assumed: (count) => `内容里没有雷数，暂按 ${count} 颗计算。你可以修改。`,
  estimates: '这些概率是估计值。',
};

const review: Messages['review'] = {
  clicks: (left, right, chord, wasted) =>
    `左键 ${left} 次，右键 ${right} 次，连开 ${chord} 次，其中 ${wasted} 次无效。`,
  player: (name) => `玩家：${name}`,
  figures: {
    bbbv: '3BV',
    speed: '3BV/s',
    clicks: '点击',
    efficiency: '效率',
    zini: 'ZiNi',
    openings: '空区',
    islands: '孤岛',
    time: '秒数',
  },
  watch: '观看录像',
  playing: '正在播放录像。',
  atMove: (move, moves) => `第 ${move} 步，共 ${moves} 步。`,
  timeline: '录像进度',
  guesses: '猜测',
  lostAtOnce: '第一下就踩到了雷，事先无从判断。',
  noGuesses: '每一步都可以证明是安全的。',
  guess: {
    'forced-guess': (move, risk) => `第 ${move} 步：只能猜，风险 ${risk}%。`,
    'needless-guess': (move, risk) => `第 ${move} 步：本不必猜，风险 ${risk}%。`,
    'provable-mine': (move) => `第 ${move} 步：这颗雷本可以推出来。`,
  },
  freeGuess: (move) => `第 ${move} 步：只能猜，在公平盘面上没有风险。`,
  legend: '盘面上，? 表示只能猜，! 表示本不必猜。',
  playBoard: '玩这个盘面',
  replayAs: (format) => `录像（${format}）`,
  boardAs: (format) => `棋盘（${format}）`,
  tooLongForEvf: 'EVF 最长只能记录 4 小时 39 分钟。请把这个录像存为 RAWVF。',
  about: {
    bbbv: '不插旗时扫完这个盘面最少要点的次数，用来衡量盘面的工作量。',
    speed: '每秒完成的 3BV。用它可以公平地比较难易不同的盘面上的速度。',
    efficiency: '完成的 3BV 与点击次数之比。插旗和连开用得好，可以超过 100%。',
    zini: '善用插旗和连开时，扫完这个盘面大约最少要点的次数。可以拿它和你的点击数比较。',
    openings: '连成一片的空白格，点一下就会全部翻开。',
    islands: '不与空区相邻的成片数字，只能逐格翻开。',
    time: '从第一步到最后一步的时间。',
  },
  nothingToSave: '一局结束后，可以在这里保存录像和盘面。',
};

const advice: Messages['advice'] = {
  title: '节省点击',
  shows: '在录像中标出',
  none: '没有能省下点击的连开，也没有白插的旗。',
  chords: (count, saved) => `再多连开 ${count} 次，可以省下 ${saved} 次点击。`,
  flags: (count) => `有 ${count} 面旗没有省下点击。`,
  total: (saved) => `这一局总共可以少点 ${saved} 次。`,
  legend: '折角表示本可由连开代替的点击，短横表示没有省下点击的旗。',
  list: (count) => `逐步查看（${count}）`,
  missedChord: (move, at, toFlag, replaced) =>
    `第 ${move} 步之前：${toFlag === 0 ? '' : `插 ${toFlag} 面旗，再`}在${place(at)}连开，可以代替 ${replaced} 次点击。`,
  withEarlierFlags: (chord) => `${chord}这要用到前面建议插的旗。`,
  wasted: {
    late: (move) => `第 ${move} 步：旗插对了，但错过了用它连开的时机。`,
    unused: (move) => `第 ${move} 步：没有连开用到这面旗。`,
    wrong: (move) => `第 ${move} 步：这面旗插在了安全的格子上。`,
    'poor-chord': (move, count, saved) =>
      `第 ${move} 步：插这 ${count} 面旗再连开，${saved === 0 ? '和逐格翻开的点击一样多' : `比逐格翻开多点了 ${saved} 次`}。`,
    'missed-chord': (move, count) =>
      `第 ${move} 步：这 ${count} 面旗没有省下点击，但之后本可以用来连开。`,
  },
};

export const zhHans: Messages = {
  board: '雷区',
  cellName: cell,
  cellAt: (shows, at) => `${cell(shows)}，${place(at)}`,
  marks: {
    clue: '已框出',
    shared: '带圆点',
    mine: '确定是雷',
    safe: '确定安全',
    'if-mine': '那样就是雷',
    'if-safe': '那样就安全',
    guess: '已圈出',
    forced: '只能猜',
    needless: '本不必猜',
    'spare-click': '本可由连开代替的点击',
    'wasted-flag': '没有省下点击的旗',
    conflict: '有矛盾',
  },
  risk: (percent) => `风险 ${percent}%`,
  opened: (count) => `翻开了 ${count} 格。`,
  openedOne: (shows) => `${cell(shows)}。`,
  marked: (shows, left) => `${cell(shows)}。还剩 ${left} 颗雷。`,

  level: '难度',
  custom: '自定义',
  width: '宽',
  height: '高',
  mines: '雷数',
  mode: '盘面',
  modes: { 'no-guess': '无猜', fair: '公平', opening: '首击开空', classic: '经典' },
  modeHints: {
    'no-guess': '无论从哪里开始，只靠推理就能解完。',
    fair: '普通的盘面，但推不出安全的格子时，猜也不会踩雷。',
    opening: '第一下会翻开一片，之后可能需要猜。',
    classic: '只保证第一下安全。',
  },
  presets: { fair: '不得不猜时不会输', 'no-guess': '只靠推理就能解完' },
  howHard: '推理难度',
  hardness: { any: '不限', single: '简单', pair: '中等', group: '困难', count: '刁钻' },
  anyGrade: '难度随盘面而定，初级盘面最多到中等。其他选项各有单独的纪录。',
  graded: (mode, grade) => `${mode}，${grade}`,
  noGradedBoard: '没找到这种难度的盘面。请更改推理难度或雷数。',
  category: (size, mode) => `${size} · ${mode}`,
  categories: { daily: '每日挑战', known: '已知盘面' },

  minesLeft: '剩余雷数',
  ready: {
    'no-guess': '翻开任意一格。这个盘面不需要猜。',
    fair: '翻开任意一格。推不下去时，猜也是安全的。',
    opening: '翻开任意一格。第一下会翻开一片。',
    classic: '翻开任意一格。第一下一定安全。',
  },
  readyUnsafe: '这个盘面没有起始格，第一下也可能踩雷。',
  readyOpened: '走出第一步后开始计时。',
  laying: '正在布雷…',
  changeSetup: '修改',
  grades: {
    single: '无猜，简单：每次看一个数字就够。',
    pair: '无猜，中等：需要两个数字一起看。',
    group: '无猜，困难：需要多个数字一起看。',
    count: '无猜，刁钻：需要用到剩余雷数。',
    guess: '这个盘面只靠推理解不完。',
  },
  tips: {
    mouse: '右键插旗。在数字上同按左右键，可翻开它周围的格子。',
    dig: '轻点翻开，长按插旗。',
    flag: '轻点插旗，长按翻开。',
  },
  assisted: '有辅助，不计入纪录。',
  flagMode: '插旗',
  won: '扫雷成功',
  lost: '踩到雷了',
  cleared: (open, safe) => `已翻开 ${open} / ${safe} 个安全格`,
  themes: { garden: '花园', classic: '经典灰', contrast: '高对比度' },
  cellSize: '格子大小',
  cellSizes: { small: '小', medium: '中', large: '大' },
  longPress: '长按所需时间',
  seconds: (seconds) => `${seconds} 秒`,
  opening: {
    codePage: 'gb18030',
    hint: '可打开录像（AVF、EVF、MVF、RMV 或 RAWVF）、MBF 盘面或 .mine 局面，也可以拖放或粘贴到页面上。',
    label: '或粘贴到这里',
  },

  switches: {
    chordOnClick: '单击数字即可连开',
    flagOnClick: '数字周围必定全是雷时，点数字即可插旗',
    questionMarks: '问号标记',
  },
  coach,
  analysis,
  review,
  advice,
  help,
  errors,
};
