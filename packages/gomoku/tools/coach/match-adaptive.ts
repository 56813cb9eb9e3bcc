/** Plays fixed levels against the adaptive opponent, as a player meets it: from an empty board. */
import { parseArgs } from 'node:util';
import {
  adaptStrength,
  createCoach,
  levels,
  type Level,
  type PlayerResult,
} from '../../src/engine.js';
import { createGame, play, type Colour } from '../../src/index.js';
import { countOf } from '../arguments.js';
import { mean } from '../elo.js';

/** The opponent has this many games to settle, and as many more are counted. */
const SETTLING = 10;

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '20' },
    level: { type: 'string', multiple: true },
    seed: { type: 'string', default: 'adaptive' },
  },
});
const coach = createCoach();

function resultOf(level: Level, colour: Colour, strength: number, seed: string): PlayerResult {
  let game = createGame({ size: 15, rule: 'freestyle' });
  while (game.status === 'playing') {
    const options = game.toMove === colour ? { level, seed } : { strength, seed: `${seed}'` };
    game = play(game, coach.chooseMove(game, options));
  }
  if (game.winner === undefined) return 'drawn';
  return game.winner === colour ? 'won' : 'lost';
}

for (const level of levels.filter((each) => values.level?.includes(String(each)) ?? true)) {
  for (const colour of ['black', 'white'] as const) {
    const series = Array.from({ length: countOf('players', values.players) }, (_, player) => {
      const results: PlayerResult[] = [];
      for (let game = 0; game < 2 * SETTLING; game++) {
        const seed = `${values.seed}:${player}:${game}`;
        results.push(resultOf(level, colour, adaptStrength(results), seed));
      }
      return results;
    });
    const share = (from: number, to: number): string => {
      const results = series.flatMap((each) => each.slice(from, to));
      const points = results.map((result) => ({ won: 1, drawn: 0.5, lost: 0 })[result]);
      return `${(100 * mean(points)).toFixed(0)}%`;
    };
    console.log(
      `Level ${level} as ${colour}: ${share(0, 5)} of games 1 to 5, ${share(5, SETTLING)} of 6 to 10, ` +
        `${share(SETTLING, 2 * SETTLING)} of 11 to 20`,
    );
  }
}
