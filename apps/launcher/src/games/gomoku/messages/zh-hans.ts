import type { Colour, FoulKind, Player } from '@grid-games/gomoku';
import type { en } from './en.js';

type Messages = typeof en;

const sides: Record<Colour, string> = { black: '黑方', white: '白方' };
const stones: Record<Colour, string> = { black: '黑子', white: '白子' };
const holds: Record<Colour, string> = { black: '执黑', white: '执白' };
const players: Record<Player, string> = { first: '开局方', second: '应对方' };
const fouls: Record<FoulKind, string> = {
  overline: '长连',
  'double-four': '四四',
  'double-three': '三三',
};

const forbidden = (point: unknown, kind: FoulKind): string =>
  `${String(point)} 是黑方的${fouls[kind]}禁手点。`;

const errors: Messages['errors'] = {
  'off-board': ({ value }) => `${typeof value === 'string' ? `${value} ` : '这个点'}不在棋盘上。`,
  'repeated-stone': ({ value }) => `${String(value)} 上摆了两颗棋子。`,
  'two-winners': () => '黑白双方都已连成五子。',
  'opening-with-stones': () => 'Swap2 须从空棋盘开始。',
  'bad-property': ({ value }) => `棋谱不能包含 ${String(value)} 这个属性。`,
  'not-writable': ({ field }) =>
    field === 'size'
      ? 'RenLib 棋库只能保存 15 路的对局。'
      : '只有 SGF 能保存这一局的摆子或停一手。',
  occupied: ({ value }) => `${String(value)} 上已经有棋子了。`,
  'game-over': () => '对局此前已经结束。这份棋谱是不是用了别的规则？',
  overline: ({ value }) => forbidden(value, 'overline'),
  'double-four': ({ value }) => forbidden(value, 'double-four'),
  'double-three': ({ value }) => forbidden(value, 'double-three'),
  'not-a-foul': ({ value }) => `${String(value)} 不是禁手。`,
  'choice-due': () => '须先选择执黑还是执白。',
  'choice-not-open': () => '现在不能这样选。',
  'bad-point': ({ value }) => `“${String(value)}”不是有效的坐标。`,
  'empty-record': () => '这段文字里没有对局。',
  'unexpected-text': ({ value }) => `棋谱中不应出现“${String(value)}”。`,
  'unfinished-record': () => '棋谱不完整。',
  'unsupported-size': ({ value, min = 0, max = 0 }) =>
    `棋盘是 ${String(value)}，但只支持 ${min} 到 ${max} 路的正方形棋盘。`,
  'unsupported-game': () => '这不是五子棋的棋谱。',
  'out-of-turn': () => '这一手应由另一方来下。',
  'too-large': () => '棋谱太大，无法打开。',
  'work-limit': () => '这个局面太复杂，算不出结论。',
  'not-a-record': () => '这个文件不是五子棋棋谱。',
  'unknown-version': ({ value }) => `这个棋库来自更新的 RenLib ${String(value)}。`,
};

const THREATS = { five: '五连', 'open-four': '活四', four: '冲四', 'open-three': '活三' };

const reasons: Messages['reasons'] = {
  threats: ([first = 'four', second]) =>
    second && second !== first
      ? `${THREATS[first]}和${THREATS[second]}`
      : `${second ? '两个' : ''}${THREATS[first]}`,
  sentence: (point, clauses, consequence) => `${point} ${clauses.join('，同时')}${consequence}。`,
  makes: (threats) => `形成${threats}`,
  blocks: (colour, threats) => `挡住${sides[colour]}的${threats}`,
  prevents: (colour, threats) => `占住${sides[colour]}形成${threats}的点`,
  builds: (twos) => (twos === 1 ? '做出一个活二' : `在 ${twos} 条线上做出活二`),
  nothing: '是一手做棋，暂时没有威胁',
  onlyOneEnd: (colour) => `，${sides[colour]}只能挡住一头`,
  cannotStopBoth: (colour) => `，${sides[colour]}无法兼顾`,
  mustBlock: (colour) => `，${sides[colour]}必须挡`,
  losesAtOnce: (point, colour, threat, reply) =>
    `下 ${point} 会输：${sides[colour]}将在 ${reply} 形成${threat}。`,
  has: (colour, threats) => `${sides[colour]}有${threats}。`,
  findAndBlock: (colour, threats) => `${sides[colour]}有${threats}，找找该挡在哪里。`,
  findFork: '找一找能同时形成两个威胁的点。',
  findThreat: (threat) => `找一找能形成${threat}的点。`,
  findTheirPlan: (colour) => `看看${sides[colour]}下一手能形成什么。`,
  findShape: '找一手做棋，让自己的棋子有发展的空间。',
  lookAt: (points) => `看看圈出的棋子：${points.join('、')}。`,
  lookNear: (point) => `看看圈出的 ${point} 附近。`,
  lookInMiddle: '看看中央，那里的空间最大。',
  evenOpening: (point) => `试试 ${point}。开局应当让黑白双方机会相当。`,
  forcedWin: (moves) => `你可以 ${moves} 步取胜。`,
  missedWin: (point, moves) => `${point} 错过了 ${moves} 步胜。`,
  costly: (point, before, after) => `${point} 使胜率从 ${before}% 降到 ${after}%。`,
  instead: (reason) => `更好的一手：${reason}`,
  leftOpen: (colour, point) => `${sides[colour]}本该在 ${point} 挡住冲四。`,
  decided: (colour, point, threats, isFork) =>
    `${sides[colour]}的 ${point} 形成${threats}，${isFork ? '一手棋无法兼顾' : '两头都能连五'}。`,
};

const help: Messages['help'] = {
  howToPlay: [
    '黑先白后，轮流在空的交叉点上落子。先在横、竖或斜线上连成五子的一方获胜。',
    '见到活三要马上挡，等它变成活四就挡不住了。想赢，就要用一颗子同时形成两处威胁。',
    '可以退回任何一手，另下一路变化，原来的着法会保留。',
    '随时可以看提示，或在“研究”里开启实时分析。下完后，“复盘”会指出胜负的关键。',
  ],
  keys: [
    ['方向键、WASD', '选点'],
    ['Enter、空格键', '落子'],
    ['H', '提示及其下一步；最后一步会选中提示的点'],
    ['E', '开启或关闭实时分析'],
  ],
};

export const zhHans: Messages = {
  help,
  category: (level, rule, size) => `${level}，${rule}，${size} 路`,
  sentences: (sentences) => sentences.join(''),
  asColour: (colour) => holds[colour],
  puzzleName: (number) => `第 ${number} 题`,
  puzzleCategory: (grade) => `${grade}习题`,
  point: (name, colour) => `${name}，${colour ? stones[colour] : '空'}`,
  board: '五子棋棋盘。用方向键选点，按 Enter 落子。',
  colours: holds,

  opponent: '对手',
  opponents: { computer: '人机对弈', friend: '双人对弈', link: '用链接和朋友下' },
  level: '棋力',
  adaptive: '自适应',
  adaptiveHint: '随你的战绩调整棋力，让你大约赢一半。',
  strength: (strength) => `棋力 ${strength}`,
  friendHint: '在这个屏幕上轮流落子。',
  opener: '前三子由谁来摆',
  openers: { black: '你', white: '对方' },
  colour: '你这一方',
  rule: '规则',
  rules: { freestyle: '无禁手', standard: '标准', renju: '连珠' },
  ruleHints: {
    freestyle: '连成五子或更多即获胜。',
    standard: '恰好连成五子才获胜，长连不算。',
    renju: '黑方有长连、四四和三三禁手。',
  },
  opening: '开局',
  openings: { free: '自由', swap2: 'Swap2' },
  swap2Hint: '一方先摆三子，另一方选择执黑、执白，或再摆两子。',
  size: '棋盘路数',
  grades: { easy: '初级', medium: '中级', hard: '高级', expert: '专家级' },
  puzzles: '习题',
  solved: '解出来了',
  puzzleTask: (number, rule, colour, moves) =>
    `第 ${number} 题（${rule}）：${sides[colour]}先行，${moves} 步取胜。`,
  winKept: '你仍然必胜。',
  winLost: '现在找不到必胜的下法了。',
  takeBack: '悔一步',
  puzzleSolved: (moves, fewest) =>
    moves <= fewest
      ? `你找到了最短的胜法，共 ${moves} 步。`
      : `你用了 ${moves} 步，其实 ${fewest} 步就能赢。`,
  nextPuzzle: '下一题',
  defence: {
    task: (number, rule, colour) =>
      `第 ${number} 题（${rule}）：${sides[colour]}先行，找出唯一的防点。`,
    loses: (point, winner, moves) => `${point} 防不住：${sides[winner]} ${moves} 步取胜。`,
    step: '守住了',
    threatensFours: (point) => `${point} 之后有连续冲四的杀着。`,
    held: (point) => `${point} 挡住了进攻，其他下法都必败。`,
  },

  timeOf: (colour) => `${sides[colour]}用时`,
  computer: '电脑',
  sides: sides,
  toMove: (colour) => `轮到${sides[colour]}。`,
  playerToMove: (player, colour) => `轮到${players[player]}，${holds[colour]}。`,
  yourMove: (colour) => `轮到你了，你${holds[colour]}。`,
  lastMove: (colour, point, next) => `${sides[colour]}下在 ${point}。${next}`,
  coloursSettled: (colour, next) => `对方${holds[colour]}。${next}`,
  thinking: '电脑正在思考…',
  computersTurn: '轮到电脑。',
  moveForComputer: '轮到电脑。你也可以替它落子。',
  threatGuide: '标出活三和冲四（算作辅助）',
  guideCostsStars: '关掉活三和冲四的标示再赢，可以得到更多星星。',
  showThreats: '标出活三和冲四',
  hideThreats: '不标出活三和冲四',
  playAnyway: '仍然下',
  letComputerMove: '让电脑下',
  tapAgain: (point) => `再点一次 ${point} 即可落子。`,
  forbidden,
  foulMarks: { overline: '6+', 'double-four': '4·4', 'double-three': '3·3' },
  placeOpening: (player, colour, count, total) =>
    `${players[player]}摆一颗${stones[colour]}（第 ${count} 颗，共 ${total} 颗）。`,
  chooses: (player) => `${players[player]}选择：`,
  placeYourOpening: (colour, count, total) =>
    `请摆一颗${stones[colour]}（第 ${count} 颗，共 ${total} 颗），摆完后由对方选择黑白。`,
  youChoose: (canAdd) =>
    canAdd ? '请选择黑白（下一手是白方），或再摆两子。' : '请选择黑白。下一手是白方。',
  swap2Choices: { ...holds, 'place-two': '再摆两子' },
  winsByFive: (colour) => `${sides[colour]}连成五子，获胜。`,
  youWin: '你赢了',
  youLose: '你输了',
  wins: (colour) => `${sides[colour]}胜`,
  winsByFoul: (point, kind) => `白方胜：黑方的 ${point} 是${fouls[kind]}禁手。`,
  resigned: (loser, winner) => `${sides[loser]}认输，${sides[winner]}胜。`,
  won: (colour) => `${sides[colour]}胜`,
  statedWin: (colour) => `据棋谱记载，${sides[colour]}获胜。`,
  winsOn: {
    time: (colour) => `对方超时，${sides[colour]}获胜。`,
    forfeit: (colour) => `对方弃权，${sides[colour]}获胜。`,
  },
  fullBoard: '棋盘已下满，和棋。',
  agreedDraw: '双方同意和棋。',
  byLink: {
    hint: '每下一手发一个链接，双方都不需要账号。',
    send: '发送',
    sendAgain: '再发一次',
    qrAndMessage: '二维码和留言',
    toSend: '把链接发出去，就轮到朋友了。',
    toInvite: '由朋友先下。把链接发给对方。',
    waiting: (name) => `轮到${name}。收到对方的链接后打开即可。`,
    says: (name, message) => `${name}：“${message}”`,
    offersDraw: (name) => `${name}提议和棋。`,
    accept: '接受',
    rematch: '换色再战',
    ownLink: '这是你自己的链接，所以没有任何变化。',
    oldLink: '这个链接已经打开过了，对局没有变化。',
    crossedAt: (move) => `这个链接从第 ${move} 手起与本局不同。两种下法都已保留。`,
    crossed: '朋友的链接与本局的着法不一致。',
    useTheirs: '按对方的下',
    keepMine: '保留本局',
    noHelp: '用链接对弈时，提示、分析和复盘要等下完才能使用。',
  },

  reasons,
  hintPending: '正在寻找好棋…',
  hintChoices: { black: '建议执黑。', white: '建议执白。', 'place-two': '建议再摆两子。' },
  analysis: '实时分析',
  analysisHint: '边下边看最佳着法和胜率。用过分析或提示的一局会记为有辅助。',
  nothingToAnalyse: '对局已结束。后退一手即可分析。',
  noChanceYet: '胜率尚未算出',
  chances: (black, white) => `胜率：黑方 ${black}%，白方 ${white}%`,
  bestLines: '最佳变化',
  winIn: (moves) => `${moves} 步胜`,
  lossIn: (moves) => `${moves} 步负`,
  searched: (colour, depth, isRunning) =>
    `${sides[colour]}的最佳变化，深度 ${depth}${isRunning ? '…' : '。'}`,
  expectedLine: (points) => `引擎预计：${points}。`,
  reviewGame: '复盘这一局',
  reviewHint: '画出胜率曲线，找出败着和错过的杀棋。',
  reviewing: '正在复盘',
  stopReview: '停止复盘',
  reviewed: (mistakes) =>
    mistakes === 0 ? '复盘没有发现明显的失误。' : `复盘发现了 ${mistakes} 处失误。`,
  graph: '黑方每一手后的胜率',
  chanceAfter: (move, percent) =>
    `${move === 0 ? '开局时' : `第 ${move} 手后`}，黑方胜率 ${percent}%。`,
  moveBy: (move, colour) => `第 ${move} 手，${sides[colour]}`,
  winningLine: (points) => `胜法：${points}。`,
  showMistake: '看局面',
  findBetterMove: '找出更好的一手',
  hadWin: (moves) => (moves === 1 ? '这里本可以直接连五。' : `这里本有 ${moves} 步胜。`),
  turningPoint: (before, after) => `这一手使胜率从 ${before}% 降到 ${after}%。`,
  missedThreat: '这里有一个威胁没有应对。',
  asGood: (point) => `引擎认为 ${point} 和它选的点一样好。`,
  playFromHere: '从这里下',
  findBetter: (move, point, colour) =>
    `第 ${move} 手下在 ${point}。请替${sides[colour]}找出更好的一手。`,
  checking: '正在验证…',
  found: (reason) => `对了！${reason}`,
  notFound: (reason) => `${reason}换一个点试试。`,
  allMistakes: (count) => `全部失误及讲解（${count}）`,
  playOutLoss: '演示败因',
  playOut: '演示胜法',
  tryAgain: '重下',
  tryAgainFromHere: '从这里重下',
  variations: '此处的变化',
  promote: '设为主线',
  deleteVariation: '删除变化',
  variationDeleted: '已删除该变化。',
  restoreVariation: '恢复',
  hasComment: '这一手有注释',
  hasVariations: '这一手另有变化',
  steps: { resign: '认输', draw: '和棋', note: '注释', pass: '停一手', 'set-up': '摆子' },
  takes: { ...holds, 'place-two': '再摆两子' },
  comment: '注释',
  resign: (colour) => `${sides[colour]}认输`,
  agreeDraw: '同意和棋',

  record: '棋谱',
  openHint: (size) =>
    `SGF、Piskvork .psq、RenLib .lib 或 .pos、RenjuNet 的 XML、弈心 .sav 或着法列表，也可以拖放或粘贴到页面上。未注明大小时按 ${size} × ${size} 读取。`,
  recordRule: '棋谱未注明时采用的规则',
  pasted: '或输入着法',
  gameInFile: '对局',
  searchGames: (games) => `按棋手或编号搜索这 ${games} 局`,
  windowsEncoding: 'gbk',
  pairing: (black, white) => `${black ?? '?'}（黑）– ${white ?? '?'}（白）`,
  saveHint: 'SGF 和 RenLib 保留变化和注释，其他格式只含主线。',
  saveAllHint: (games) => `SGF 包含全部 ${games} 局，其他格式只含这一局。`,
  formats: { sgf: 'SGF', psq: '.psq', lib: 'RenLib', list: '着法列表', picture: 'PNG' },
  themes: { wood: '木纹', slate: '青石', contrast: '高对比度' },
  settings: {
    coordinates: '坐标',
    moveNumbers: '手数',
    forbiddenPoints: '连珠规则的禁手点',
    aimFirst: '触屏时先点一次选点，再点一次落子',
  },

  errors,
};
