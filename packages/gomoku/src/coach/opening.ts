import type { Point, Random } from '@grid-games/grid-core';
import type { Engine } from '../engine/engine.js';
import type { Game } from '../game.js';
import { allowedPoints, play, type Move } from '../play.js';
import type { Steps } from './steps.js';

/** How many points are weighed for the stone that completes an offer. */
const CANDIDATES = 16;
/** Each stone lies within this many lines of the first. */
const SPREAD = 4;
/** The first stone keeps this far from the edge. Near it, Black's lead is small enough to even out. */
const MARGIN = 2;
/** An offer this close to even is answered with two more stones. */
const EVEN = 0.05;

interface Budget {
  readonly nodes: number;
  readonly timeMs: number | undefined;
}

/** A move in Swap2: it offers the most even position that it finds, and takes the better colour. */
export function* openingMove(
  engine: Engine,
  game: Game,
  budget: Budget,
  random: Random,
): Steps<Move> {
  const { choices } = game.swap2!;
  if (choices.length > 0) {
    const lead = yield* whitesLead(engine, game, budget);
    const addsTwo = choices.includes('place-two') && Math.abs(lead) < EVEN;
    return { type: 'choose', choice: addsTwo ? 'place-two' : lead > 0 ? 'white' : 'black' };
  }
  const points = random.shuffle(openingPoints(game)).slice(0, CANDIDATES);
  let best = { point: points[0]!, imbalance: Infinity };
  const share = {
    nodes: Math.ceil(budget.nodes / points.length),
    timeMs: budget.timeMs === undefined ? undefined : budget.timeMs / points.length,
  };
  for (const point of points) {
    const offer = play(game, point);
    if (offer.swap2!.choices.length === 0) break;
    const imbalance = Math.abs(yield* whitesLead(engine, offer, share));
    if (imbalance < best.imbalance) best = { point, imbalance };
  }
  return best.point;
}

/** White's win chance less one half. White is to move whenever a choice is due. */
function* whitesLead(engine: Engine, game: Game, budget: Budget): Steps<number> {
  const { winChance } = yield* engine.think({ ...game, swap2: undefined }, { ...budget, lines: 1 });
  return winChance - 0.5;
}

function openingPoints(game: Game): Point[] {
  const [first] = game.moves;
  return allowedPoints(game).filter(({ x, y }) =>
    first
      ? Math.max(Math.abs(x - first.x), Math.abs(y - first.y)) <= SPREAD
      : Math.min(x, y, game.size - 1 - x, game.size - 1 - y) === MARGIN,
  );
}
