import type { Visibility } from '@grid-games/maze';
import type { Heat } from '../worker/analysis.js';
import { Overlay } from './overlay.js';

/** How far the player sees through fog, in units. */
export const SIGHT = 7;
/** By level. */
const VISIBILITIES: readonly Visibility[] = ['hidden', 'remembered', 'in-sight'];
const FOG_COLOURS = [
  'var(--maze-mist)',
  'color-mix(in srgb, var(--maze-mist) 45%, transparent)',
  'transparent',
];
const HEAT_BANDS = 48;

interface Fog<Game, Place> {
  update(game: Game): Place[];
  visibilityOf(place: Place): Visibility;
}

/** Returns the fog as it is in a game, at the cost of the steps since the last call. */
export function fogOverlay<Game, Place>(
  fog: Fog<Game, Place>,
  places: number,
  indexOf: (place: Place) => number,
): (game: Game) => Overlay {
  const overlay = new Overlay(places, FOG_COLOURS, true);
  let last: Game | undefined;
  return (game) => {
    if (game !== last)
      for (const at of fog.update(game))
        overlay.set(indexOf(at), VISIBILITIES.indexOf(fog.visibilityOf(at)));
    last = game;
    return overlay;
  };
}

/** The ramp gets darker all the way, so it reads without its hues. */
function heatColour(share: number): string {
  const [end, weight] = share < 0.5 ? ['near', 1 - 2 * share] : ['far', 2 * share - 1];
  return `color-mix(in oklab, var(--maze-${end}) ${100 * weight}%, var(--maze-middle))`;
}

export function heatOverlay({ distances, farthest }: Heat): Overlay {
  const bands = Array.from({ length: HEAT_BANDS }, (_, band) =>
    heatColour(band / (HEAT_BANDS - 1)),
  );
  const overlay = new Overlay(distances.length, ['transparent', ...bands]);
  distances.forEach((distance, index) => {
    if (distance >= 0)
      overlay.levels[index] = 1 + Math.floor((HEAT_BANDS * distance) / (farthest + 1));
  });
  return overlay;
}
