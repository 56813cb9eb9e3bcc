import type { Colour, FoulKind, Player } from '@grid-games/gomoku';
import type { en } from './en.js';

type Messages = typeof en;

const sides: Record<Colour, string> = { black: '黑方', white: '白方' };
const stones: Record<Colour, string> = { black: '黑子', white: '白子' };
const holds: Record<Colour, string> = { black: '執黑', white: '執白' };
const players: Record<Player, string> = { first: '開局方', second: '應對方' };
const fouls: Record<FoulKind, string> = {
  overline: '長連',
  'double-four': '四四',
  'double-three': '三三',
};

const forbidden = (point: unknown, kind: FoulKind): string =>
  `${String(point)} 是黑方的${fouls[kind]}禁手點。`;

const errors: Messages['errors'] = {
  'off-board': ({ value }) => `${typeof value === 'string' ? `${value} ` : '這個點'}不在棋盤上。`,
  'repeated-stone': ({ value }) => `${String(value)} 上擺了兩顆棋子。`,
  'two-winners': () => '黑白雙方都已連成五子。',
  'opening-with-stones': () => 'Swap2 須從空棋盤開始。',
  'bad-property': ({ value }) => `棋譜不能包含 ${String(value)} 這個屬性。`,
  'not-writable': ({ field }) =>
    field === 'size'
      ? 'RenLib 棋庫只能儲存 15 路的對局。'
      : '只有 SGF 能儲存這一局的擺子或停一手。',
  occupied: ({ value }) => `${String(value)} 上已經有棋子了。`,
  'game-over': () => '對局先前已經結束。這份棋譜是不是用了別的規則？',
  overline: ({ value }) => forbidden(value, 'overline'),
  'double-four': ({ value }) => forbidden(value, 'double-four'),
  'double-three': ({ value }) => forbidden(value, 'double-three'),
  'not-a-foul': ({ value }) => `${String(value)} 不是禁手。`,
  'choice-due': () => '須先選擇執黑還是執白。',
  'choice-not-open': () => '現在不能這樣選。',
  'bad-point': ({ value }) => `「${String(value)}」不是有效的座標。`,
  'empty-record': () => '這段文字裡沒有對局。',
  'unexpected-text': ({ value }) => `棋譜中不應出現「${String(value)}」。`,
  'unfinished-record': () => '棋譜不完整。',
  'unsupported-size': ({ value, min = 0, max = 0 }) =>
    `棋盤是 ${String(value)}，但只支援 ${min} 到 ${max} 路的正方形棋盤。`,
  'unsupported-game': () => '這不是五子棋的棋譜。',
  'out-of-turn': () => '這一手應由另一方來下。',
  'too-large': () => '棋譜太大，無法開啟。',
  'work-limit': () => '這個局面太複雜，算不出結論。',
  'not-a-record': () => '這個檔案不是五子棋棋譜。',
  'unknown-version': ({ value }) => `這個棋庫來自更新的 RenLib ${String(value)}。`,
};

const THREATS = { five: '五連', 'open-four': '活四', four: '衝四', 'open-three': '活三' };

const reasons: Messages['reasons'] = {
  threats: ([first = 'four', second]) =>
    second && second !== first
      ? `${THREATS[first]}和${THREATS[second]}`
      : `${second ? '兩個' : ''}${THREATS[first]}`,
  sentence: (point, clauses, consequence) => `${point} ${clauses.join('，同時')}${consequence}。`,
  makes: (threats) => `形成${threats}`,
  blocks: (colour, threats) => `擋住${sides[colour]}的${threats}`,
  prevents: (colour, threats) => `佔住${sides[colour]}形成${threats}的點`,
  builds: (twos) => (twos === 1 ? '做出一個活二' : `在 ${twos} 條線上做出活二`),
  nothing: '是一手做棋，暫時沒有威脅',
  onlyOneEnd: (colour) => `，${sides[colour]}只能擋住一頭`,
  cannotStopBoth: (colour) => `，${sides[colour]}無法兼顧`,
  mustBlock: (colour) => `，${sides[colour]}必須擋`,
  losesAtOnce: (point, colour, threat, reply) =>
    `下 ${point} 會輸：${sides[colour]}將在 ${reply} 形成${threat}。`,
  has: (colour, threats) => `${sides[colour]}有${threats}。`,
  findAndBlock: (colour, threats) => `${sides[colour]}有${threats}，找找該擋在哪裡。`,
  findFork: '找一找能同時形成兩個威脅的點。',
  findThreat: (threat) => `找一找能形成${threat}的點。`,
  findTheirPlan: (colour) => `看看${sides[colour]}下一手能形成什麼。`,
  findShape: '找一手做棋，讓自己的棋子有發展的空間。',
  lookAt: (points) => `看看圈出的棋子：${points.join('、')}。`,
  lookNear: (point) => `看看圈出的 ${point} 附近。`,
  lookInMiddle: '看看中央，那裡的空間最大。',
  evenOpening: (point) => `試試 ${point}。開局應當讓黑白雙方機會相當。`,
  forcedWin: (moves) => `你可以 ${moves} 步取勝。`,
  missedWin: (point, moves) => `${point} 錯過了 ${moves} 步勝。`,
  costly: (point, before, after) => `${point} 使勝率從 ${before}% 降到 ${after}%。`,
  instead: (reason) => `更好的一手：${reason}`,
  leftOpen: (colour, point) => `${sides[colour]}本該在 ${point} 擋住衝四。`,
  decided: (colour, point, threats, isFork) =>
    `${sides[colour]}的 ${point} 形成${threats}，${isFork ? '一手棋無法兼顧' : '兩頭都能連五'}。`,
};

const help: Messages['help'] = {
  howToPlay: [
    '黑先白後，輪流在空的交叉點上落子。先在橫、直或斜線上連成五子的一方獲勝。',
    '見到活三要馬上擋，等它變成活四就擋不住了。想贏，就要用一顆子同時形成兩處威脅。',
    '可以退回任何一手，另下一路變化，原來的棋步會保留。',
    '隨時可以看提示，或在「研究」裡開啟即時分析。下完後，「覆盤」會指出勝負的關鍵。',
  ],
  keys: [
    ['方向鍵、WASD', '選點'],
    ['Enter、空白鍵', '落子'],
    ['H', '提示及其下一步；最後一步會選取提示的點'],
    ['E', '開啟或關閉即時分析'],
  ],
};

export const zhHant: Messages = {
  help,
  category: (level, rule, size) => `${level}，${rule}，${size} 路`,
  sentences: (sentences) => sentences.join(''),
  asColour: (colour) => holds[colour],
  puzzleName: (number) => `第 ${number} 題`,
  puzzleCategory: (grade) => `${grade}習題`,
  point: (name, colour) => `${name}，${colour ? stones[colour] : '空'}`,
  board: '五子棋棋盤。用方向鍵選點，按 Enter 落子。',
  colours: holds,

  opponent: '對手',
  opponents: { computer: '人機對弈', friend: '雙人對弈', link: '用連結和朋友下' },
  level: '棋力',
  adaptive: '自動調整',
  adaptiveHint: '隨你的戰績調整棋力，讓你大約贏一半。',
  strength: (strength) => `棋力 ${strength}`,
  friendHint: '在這個螢幕上輪流落子。',
  opener: '前三子由誰來擺',
  openers: { black: '你', white: '對方' },
  colour: '你這一方',
  rule: '規則',
  rules: { freestyle: '無禁手', standard: '標準', renju: '連珠' },
  ruleHints: {
    freestyle: '連成五子或更多即獲勝。',
    standard: '恰好連成五子才獲勝，長連不算。',
    renju: '黑方有長連、四四和三三禁手。',
  },
  opening: '開局',
  openings: { free: '自由', swap2: 'Swap2' },
  swap2Hint: '一方先擺三子，另一方選擇執黑、執白，或再擺兩子。',
  size: '棋盤路數',
  grades: { easy: '初級', medium: '中級', hard: '高級', expert: '專家級' },
  puzzles: '習題',
  solved: '解出來了',
  puzzleTask: (number, rule, colour, moves) =>
    `第 ${number} 題（${rule}）：${sides[colour]}先行，${moves} 步取勝。`,
  winKept: '你仍然必勝。',
  winLost: '現在找不到必勝的下法了。',
  takeBack: '悔一步',
  puzzleSolved: (moves, fewest) =>
    moves <= fewest
      ? `你找到了最短的勝法，共 ${moves} 步。`
      : `你用了 ${moves} 步，其實 ${fewest} 步就能贏。`,
  nextPuzzle: '下一題',
  defence: {
    task: (number, rule, colour) =>
      `第 ${number} 題（${rule}）：${sides[colour]}先行，找出唯一的防點。`,
    loses: (point, winner, moves) => `${point} 防不住：${sides[winner]} ${moves} 步取勝。`,
    step: '守住了',
    threatensFours: (point) => `${point} 之後有連續衝四的殺著。`,
    held: (point) => `${point} 擋住了進攻，其他下法都必敗。`,
  },

  timeOf: (colour) => `${sides[colour]}用時`,
  computer: '電腦',
  sides: sides,
  toMove: (colour) => `輪到${sides[colour]}。`,
  playerToMove: (player, colour) => `輪到${players[player]}，${holds[colour]}。`,
  yourMove: (colour) => `輪到你了，你${holds[colour]}。`,
  lastMove: (colour, point, next) => `${sides[colour]}下在 ${point}。${next}`,
  coloursSettled: (colour, next) => `對方${holds[colour]}。${next}`,
  thinking: '電腦正在思考…',
  computersTurn: '輪到電腦。',
  moveForComputer: '輪到電腦。你也可以替它落子。',
  threatGuide: '標出活三和衝四（算作輔助）',
  guideCostsStars: '關掉活三和衝四的標示再贏，可以得到更多星星。',
  showThreats: '標出活三和衝四',
  hideThreats: '不標出活三和衝四',
  playAnyway: '仍然下',
  letComputerMove: '讓電腦下',
  tapAgain: (point) => `再點一次 ${point} 即可落子。`,
  forbidden,
  foulMarks: { overline: '6+', 'double-four': '4·4', 'double-three': '3·3' },
  placeOpening: (player, colour, count, total) =>
    `${players[player]}擺一顆${stones[colour]}（第 ${count} 顆，共 ${total} 顆）。`,
  chooses: (player) => `${players[player]}選擇：`,
  placeYourOpening: (colour, count, total) =>
    `請擺一顆${stones[colour]}（第 ${count} 顆，共 ${total} 顆），擺完後由對方選擇黑白。`,
  youChoose: (canAdd) =>
    canAdd ? '請選擇黑白（下一手是白方），或再擺兩子。' : '請選擇黑白。下一手是白方。',
  swap2Choices: { ...holds, 'place-two': '再擺兩子' },
  winsByFive: (colour) => `${sides[colour]}連成五子，獲勝。`,
  youWin: '你贏了',
  youLose: '你輸了',
  wins: (colour) => `${sides[colour]}勝`,
  winsByFoul: (point, kind) => `白方勝：黑方的 ${point} 是${fouls[kind]}禁手。`,
  resigned: (loser, winner) => `${sides[loser]}認輸，${sides[winner]}勝。`,
  won: (colour) => `${sides[colour]}勝`,
  statedWin: (colour) => `據棋譜記載，${sides[colour]}獲勝。`,
  winsOn: {
    time: (colour) => `對方超時，${sides[colour]}獲勝。`,
    forfeit: (colour) => `對方棄權，${sides[colour]}獲勝。`,
  },
  fullBoard: '棋盤已下滿，和棋。',
  agreedDraw: '雙方同意和棋。',
  byLink: {
    hint: '每下一手就傳一個連結，雙方都不需要帳號。',
    send: '傳送',
    sendAgain: '再傳一次',
    qrAndMessage: 'QR 碼和留言',
    toSend: '把連結傳出去，就輪到朋友了。',
    toInvite: '由朋友先下。把連結發給對方。',
    waiting: (name) => `輪到${name}。收到對方的連結後開啟即可。`,
    says: (name, message) => `${name}：「${message}」`,
    offersDraw: (name) => `${name}提議和棋。`,
    accept: '接受',
    rematch: '換色再戰',
    ownLink: '這是你自己的連結，所以沒有任何變化。',
    oldLink: '這個連結已經開啟過了，對局沒有變化。',
    crossedAt: (move) => `這個連結從第 ${move} 手起與本局不同。兩種下法都已保留。`,
    crossed: '朋友的連結與本局的棋步不一致。',
    useTheirs: '按對方的下',
    keepMine: '保留本局',
    noHelp: '用連結對弈時，提示、分析和覆盤要等下完才能使用。',
  },

  reasons,
  hintPending: '正在尋找好棋…',
  hintChoices: { black: '建議執黑。', white: '建議執白。', 'place-two': '建議再擺兩子。' },
  analysis: '即時分析',
  analysisHint: '邊下邊看最佳棋步和勝率。用過分析或提示的一局會記為有輔助。',
  nothingToAnalyse: '對局已結束。後退一手即可分析。',
  noChanceYet: '勝率尚未算出',
  chances: (black, white) => `勝率：黑方 ${black}%，白方 ${white}%`,
  bestLines: '最佳變化',
  winIn: (moves) => `${moves} 步勝`,
  lossIn: (moves) => `${moves} 步負`,
  searched: (colour, depth, isRunning) =>
    `${sides[colour]}的最佳變化，深度 ${depth}${isRunning ? '…' : '。'}`,
  expectedLine: (points) => `引擎預計：${points}。`,
  reviewGame: '覆盤這一局',
  reviewHint: '畫出勝率曲線，找出敗著和錯過的殺棋。',
  reviewing: '正在覆盤',
  stopReview: '停止覆盤',
  reviewed: (mistakes) =>
    mistakes === 0 ? '覆盤沒有發現明顯的失誤。' : `覆盤發現了 ${mistakes} 處失誤。`,
  graph: '黑方每一手後的勝率',
  chanceAfter: (move, percent) =>
    `${move === 0 ? '開局時' : `第 ${move} 手後`}，黑方勝率 ${percent}%。`,
  moveBy: (move, colour) => `第 ${move} 手，${sides[colour]}`,
  winningLine: (points) => `勝法：${points}。`,
  showMistake: '看局面',
  findBetterMove: '找出更好的一手',
  hadWin: (moves) => (moves === 1 ? '這裡本可以直接連五。' : `這裡本有 ${moves} 步勝。`),
  turningPoint: (before, after) => `這一手使勝率從 ${before}% 降到 ${after}%。`,
  missedThreat: '這裡有一個威脅沒有應對。',
  asGood: (point) => `引擎認為 ${point} 和它選的點一樣好。`,
  playFromHere: '從這裡下',
  findBetter: (move, point, colour) =>
    `第 ${move} 手下在 ${point}。請替${sides[colour]}找出更好的一手。`,
  checking: '正在驗證…',
  found: (reason) => `對了！${reason}`,
  notFound: (reason) => `${reason}換一個點試試。`,
  allMistakes: (count) => `全部失誤及講解（${count}）`,
  playOutLoss: '演示敗因',
  playOut: '示範勝法',
  tryAgain: '重下',
  tryAgainFromHere: '從這裡重下',
  variations: '此處的變化',
  promote: '設為主線',
  deleteVariation: '刪除變化',
  variationDeleted: '已刪除該變化。',
  restoreVariation: '恢復',
  hasComment: '這一手有註解',
  hasVariations: '這一手另有變化',
  steps: { resign: '認輸', draw: '和棋', note: '註解', pass: '停一手', 'set-up': '擺子' },
  takes: { ...holds, 'place-two': '再擺兩子' },
  comment: '註解',
  resign: (colour) => `${sides[colour]}認輸`,
  agreeDraw: '同意和棋',

  record: '棋譜',
  openHint: (size) =>
    `SGF、Piskvork .psq、RenLib .lib 或 .pos、RenjuNet 的 XML、弈心 .sav 或棋步清單，也可以拖放或貼上到頁面上。未註明大小時按 ${size} × ${size} 讀取。`,
  recordRule: '棋譜未註明時採用的規則',
  pasted: '或輸入棋步',
  gameInFile: '對局',
  searchGames: (games) => `按棋手或編號搜尋這 ${games} 局`,
  windowsEncoding: 'big5',
  pairing: (black, white) => `${black ?? '?'}（黑）– ${white ?? '?'}（白）`,
  saveHint: 'SGF 和 RenLib 保留變化和註解，其他格式只含主線。',
  saveAllHint: (games) => `SGF 包含全部 ${games} 局，其他格式只含這一局。`,
  formats: { sgf: 'SGF', psq: '.psq', lib: 'RenLib', list: '棋步清單', picture: 'PNG' },
  themes: { wood: '木紋', slate: '青石', contrast: '高對比' },
  settings: {
    coordinates: '座標',
    moveNumbers: '手數',
    forbiddenPoints: '連珠規則的禁手點',
    aimFirst: '使用觸控螢幕時先點一次選點，再點一次落子',
  },

  errors,
};
