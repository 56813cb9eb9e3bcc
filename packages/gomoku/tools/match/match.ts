/** Plays two Gomocup programs against each other, one game at a time. See docs/engine.md. */
import { appendFileSync, readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { formatPoint, type Game } from '../../src/index.js';
import { countOf, VARIANT_OPTIONS, variantOf } from '../arguments.js';
import { describeScore, mean, pointsFor } from '../elo.js';
import { Contestant } from './contestant.js';
import { parseOffsets } from './offsets.js';
import { playGame, type Sides } from './referee.js';

const USAGE = 'Usage: match --openings <file> [--games 100] [--time 200] "<command>" "<command>"';
/** A move this quick was forced or already proven, and says nothing of how time is budgeted. */
const INSTANT_MS = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...VARIANT_OPTIONS,
    openings: { type: 'string' },
    games: { type: 'string', default: '100' },
    time: { type: 'string', default: '200' },
    /** What the second program is told instead, for one that would leave much of its time unused. */
    'second-time': { type: 'string' },
    /** A file to which each game is added as a line of JSON. */
    log: { type: 'string' },
  },
});
const variant = variantOf(values);
const times = [
  countOf('time', values.time),
  countOf('second-time', values['second-time'] ?? values.time),
];
const pairs = Math.ceil(countOf('games', values.games) / 2);
const [first, second] = times.map((ms, index) => new Contestant(positionals[index] ?? '', ms));
if (!first || !second || positionals.length !== 2 || values.openings === undefined) {
  throw new Error(USAGE);
}
const openings = readFileSync(values.openings, 'utf8')
  .trim()
  .split('\n')
  .map((line) => parseOffsets(line, variant.size));
if (openings.length < pairs) throw new Error(`${pairs} openings are needed, one for two games.`);

const points: number[] = [];
const loads: number[] = [];
try {
  for (const opening of openings.slice(0, pairs)) {
    for (const colour of ['black', 'white'] as const) {
      const sides = { black: second, white: second, [colour]: first };
      const game = await playGame(sides, variant, opening);
      points.push(pointsFor(colour, game.winner));
      loads.push(loadavg()[0] ?? 0);
      if (values.log !== undefined) appendFileSync(values.log, `${logLine(sides, game)}\n`);
    }
    console.error(describeScore(points));
  }
} finally {
  first.stop();
  second.stop();
}
console.log(`${first.command} against ${second.command}: ${describeScore(points)}`);
for (const contestant of [first, second]) console.log(describeTime(contestant));
console.log(`mean load ${mean(loads).toFixed(1)}`);

function logLine({ black, white }: Sides, game: Game): string {
  const moves = game.moves.map((move) => formatPoint(move, game.size)).join(' ');
  const { winner, ending } = game;
  return JSON.stringify({
    black: black.command,
    white: white.command,
    winner,
    ending: ending?.type,
    moves,
  });
}

function describeTime(contestant: Contestant): string {
  const { command, timeMs, moveMs, cpuMs, counted, forfeits } = contestant;
  const pondered = moveMs.filter((ms) => ms > INSTANT_MS);
  const late = moveMs.filter((ms) => ms > timeMs + Math.max(20, timeMs / 10)).length;
  const longest = moveMs.reduce((most, ms) => Math.max(most, ms), 0);
  return [
    `${command}: ${moveMs.length} moves, given ${timeMs} ms`,
    `mean ${mean(moveMs).toFixed(0)} ms (${(cpuMs / moveMs.length).toFixed(0)} ms of CPU)`,
    `${mean(pondered).toFixed(0)} ms when not instant`,
    `longest ${longest.toFixed(0)} ms`,
    `${late} late`,
    ...(counted.nodes > 0 ? [`${(counted.nodes / counted.ms).toFixed(0)} nodes a ms`] : []),
    `${forfeits} games forfeited`,
  ].join(', ');
}
