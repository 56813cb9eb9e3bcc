/** A square maze in words, for the status line and for screen readers. */
import { directions, type Direction, type Point } from '@grid-games/grid-core';
import { canWalk, glide, type Game } from '@grid-games/maze';
import type { Leg, Spot } from '../messages/en.js';
import { text } from '../messages/index.js';
import { RIM, type Geometry } from '../model/geometry.js';
import { directionBetween } from '../model/walk.js';

/** As many turns as can be kept in mind. */
const MOST_LEGS = 4;

/** A place as it is counted aloud: from 1, and in corridors where places are finer than those. */
export function spotOf(geometry: Geometry, at: Point): Spot {
  if (geometry.stride === 1) return { column: at.x + 1, row: at.y + 1 };
  if (geometry.maze.kind === 'tiles')
    return { column: Math.max(1, Math.ceil(at.x / 2)), row: Math.max(1, Math.ceil(at.y / 2)) };
  const { x, y } = geometry.middleOf(at);
  return { column: Math.ceil(x - RIM), row: Math.ceil(y - RIM) };
}

function openWays({ maze, stride, nudge }: Geometry, game: Game): Direction[] {
  if (maze.kind !== 'pixels') return directions.filter((way) => canWalk(maze, game.at, way));
  // There is room to budge nearly everywhere. A way is open if a glide gets out of the corridor.
  return directions.filter((way) => {
    const steps = glide(game, way, { slide: nudge, maxSteps: 3 * stride });
    return steps.filter((step) => step === way).length > stride;
  });
}

/** The open ways come first, since the next move cuts the sentence short. */
export function describePlace(geometry: Geometry, game: Game): string {
  return text.sentences([
    text.openWays(openWays(geometry, game)),
    text.spot(spotOf(geometry, game.at)),
  ]);
}

/** The first few straight stretches of a way that runs from its far end to the player, in key presses. */
export function legsOf({ maze, stride, nudge }: Geometry, way: readonly Point[]): Leg[] {
  const legs: { direction: Direction; steps: number }[] = [];
  for (let index = way.length - 1; index > 0 && legs.length <= MOST_LEGS; index--) {
    const [from, to] = [way[index], way[index - 1]];
    if (!from || !to) break;
    const [direction, last] = [directionBetween(from, to), legs.at(-1)];
    if (last?.direction === direction) last.steps++;
    else legs.push({ direction, steps: 1 });
  }
  const perPress = maze.kind === 'pixels' ? nudge : stride;
  return legs
    .slice(0, MOST_LEGS)
    .map(({ direction, steps }) => ({ direction, count: Math.ceil(steps / perPress) }));
}
