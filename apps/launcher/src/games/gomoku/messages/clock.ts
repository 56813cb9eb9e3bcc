import { inPlayersLanguage } from '../../../kit/index.js';

const en = {
  clock: 'Clock',
  none: 'No clock',
  custom: 'Another time…',
  control: (minutes: number, seconds: number): string =>
    seconds === 0 ? `${minutes} min` : `${minutes} min + ${seconds} s`,
  hint: (minutes: number, seconds: number): string =>
    `Each side has ${minutes} min${seconds === 0 ? '' : `, and gains ${seconds} s a move`}. Whoever runs out loses.`,
  minutes: 'Minutes each',
  increment: 'Seconds added a move',
  timeLeft: (side: string) => `${side}’s time left`,
  low: 'Low on time',
  isLow: (side: string, seconds: number) => `${side} has ${seconds} seconds left.`,
  ranOut: (loser: string, winner: string) => `${loser} ran out of time. ${winner} wins.`,
  step: 'Time up',
  stayStopped: 'The result stands, so the clocks stay stopped.',
};

export const clockText = inPlayersLanguage({
  en,
  'zh-Hans': {
    clock: '计时',
    none: '不计时',
    custom: '自定义时间…',
    control: (minutes, seconds) => `${minutes} 分钟${seconds === 0 ? '' : ` + ${seconds} 秒`}`,
    hint: (minutes, seconds) =>
      `每方 ${minutes} 分钟${seconds === 0 ? '' : `，每下一手加 ${seconds} 秒`}。超时判负。`,
    minutes: '每方分钟数',
    increment: '每手加秒',
    timeLeft: (side) => `${side}剩余时间`,
    low: '时间不多了',
    isLow: (side, seconds) => `${side}还剩 ${seconds} 秒。`,
    ranOut: (loser, winner) => `${loser}超时，${winner}胜。`,
    step: '超时',
    stayStopped: '对局已有结果，不再计时。',
  },
  'zh-Hant': {
    clock: '計時',
    none: '不計時',
    custom: '自訂時間…',
    control: (minutes, seconds) => `${minutes} 分鐘${seconds === 0 ? '' : ` + ${seconds} 秒`}`,
    hint: (minutes, seconds) =>
      `每方 ${minutes} 分鐘${seconds === 0 ? '' : `，每下一手加 ${seconds} 秒`}。超時判負。`,
    minutes: '每方分鐘數',
    increment: '每手加秒',
    timeLeft: (side) => `${side}剩餘時間`,
    low: '時間不多了',
    isLow: (side, seconds) => `${side}還剩 ${seconds} 秒。`,
    ranOut: (loser, winner) => `${loser}超時，${winner}勝。`,
    step: '超時',
    stayStopped: '對局已有結果，不再計時。',
  },
});
