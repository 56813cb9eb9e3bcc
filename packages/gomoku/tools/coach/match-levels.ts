/** Plays each level against the one below, from balanced openings and with both colours. */
import { parseArgs } from 'node:util';
import { createRandom } from '@grid-games/grid-core';
import { createCoach, createEngine, levels, type Level } from '../../src/engine.js';
import { play, type Colour, type Game } from '../../src/index.js';
import { countOf, VARIANT_OPTIONS, variantOf } from '../arguments.js';
import { describeScore, pointsFor } from '../elo.js';
import { balancedOpening, gameAfter } from '../openings.js';

const BALANCE = { tolerance: 0.12, searches: [1000, 10_000] };

const { values } = parseArgs({
  options: {
    ...VARIANT_OPTIONS,
    pairs: { type: 'string', default: '20' },
    level: { type: 'string', multiple: true },
    seed: { type: 'string', default: 'levels' },
  },
});
const variant = variantOf(values);
const engine = createEngine();
const coach = createCoach(engine);
const random = createRandom(values.seed);
const openings = Array.from({ length: countOf('pairs', values.pairs) }, () =>
  gameAfter(variant, balancedOpening(variant, random, engine, BALANCE)),
);

function pointsOf(opening: Game, colour: Colour, upper: Level, lower: Level, seed: string): number {
  let game = opening;
  while (game.status === 'playing') {
    game = play(
      game,
      coach.chooseMove(game, { level: game.toMove === colour ? upper : lower, seed }),
    );
  }
  return pointsFor(colour, game.winner);
}

for (const [index, upper] of levels.entries()) {
  const lower = levels[index - 1];
  if (lower === undefined || values.level?.includes(String(upper)) === false) continue;
  const points = openings.flatMap((opening, pair) =>
    (['black', 'white'] as const).map((colour) =>
      pointsOf(opening, colour, upper, lower, `${values.seed}:${pair}:${colour}`),
    ),
  );
  console.log(`Level ${upper} against level ${lower}: ${describeScore(points)}`);
}
