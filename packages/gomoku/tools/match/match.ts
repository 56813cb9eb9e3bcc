/** Plays two Gomocup programs against each other, one game at a time. See docs/engine.md. */
import { appendFileSync, readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { MoveError, InputError, type Point } from '@grid-games/grid-core';
import { formatPoint, play, type Colour, type Game } from '../../src/index.js';
import { countOf, VARIANT_OPTIONS, variantOf } from '../arguments.js';
import { describeScore, mean } from '../elo.js';
import { gameAfter } from '../openings.js';
import { Contestant } from './contestant.js';
import { parseOffsets } from './offsets.js';

const USAGE = 'Usage: match --openings <file> [--games 100] [--time 200] "<command>" "<command>"';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...VARIANT_OPTIONS,
    openings: { type: 'string' },
    games: { type: 'string', default: '100' },
    time: { type: 'string', default: '200' },
    /** A file to which each game is added as a line of JSON. */
    log: { type: 'string' },
  },
});
const variant = variantOf(values);
const timeMs = countOf('time', values.time);
const pairs = Math.ceil(countOf('games', values.games) / 2);
const [first, second] = positionals.map((command) => new Contestant(command, timeMs));
if (!first || !second || values.openings === undefined) throw new Error(USAGE);
const openings = readFileSync(values.openings, 'utf8')
  .trim()
  .split('\n')
  .map((line) => parseOffsets(line, variant.size));
if (openings.length < pairs) throw new Error(`${pairs} openings are needed, one for two games.`);

const points: number[] = [];
const loads: number[] = [];
const forfeits: Contestant[] = [];
try {
  for (const opening of openings.slice(0, pairs)) {
    for (const colour of ['black', 'white'] as const) {
      const sides = { black: second, white: second, [colour]: first };
      const game = await playGame(sides, opening);
      points.push(game.winner === undefined ? 0.5 : Number(game.winner === colour));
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

async function playGame(sides: Record<Colour, Contestant>, opening: Point[]): Promise<Game> {
  await sides.black.newGame(variant);
  await sides.white.newGame(variant);
  let game = gameAfter(variant, opening);
  while (game.status === 'playing') {
    const contestant = sides[game.toMove];
    const next = attempt(game, await contestant.move(game));
    if (next === undefined) forfeits.push(contestant);
    game = next ?? play(game, { type: 'resign', colour: game.toMove });
  }
  return game;
}

/** The game after a move, or `undefined` if there is no move or the rules refuse it. */
function attempt(game: Game, move: Point | undefined): Game | undefined {
  try {
    return move && play(game, move);
  } catch (error) {
    if (error instanceof MoveError || error instanceof InputError) return undefined;
    throw error;
  }
}

function logLine({ black, white }: Record<Colour, Contestant>, game: Game): string {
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
  const { command, moveMs, cpuMs, counted } = contestant;
  const late = moveMs.filter((ms) => ms > timeMs + Math.max(20, timeMs / 10)).length;
  const longest = moveMs.reduce((most, ms) => Math.max(most, ms), 0);
  return [
    `${command}: ${moveMs.length} moves`,
    `mean ${mean(moveMs).toFixed(0)} ms (${(cpuMs / moveMs.length).toFixed(0)} ms of CPU)`,
    `longest ${longest.toFixed(0)} ms`,
    `${late} late`,
    ...(counted.nodes > 0 ? [`${(counted.nodes / counted.ms).toFixed(0)} nodes a ms`] : []),
    `${forfeits.filter((other) => other === contestant).length} games forfeited`,
  ].join(', ');
}
