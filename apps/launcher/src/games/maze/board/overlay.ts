import { createElement } from '../../../kit/index.js';

/** A colour for each place: fog, heat, or how far a generator or a search has got. */
export class Overlay {
  /** Each level's colour, as CSS. */
  readonly colours: readonly string[];
  readonly levels: Uint8Array;
  /** Level 0 hides a place and its walls. */
  readonly hides: boolean;
  #changed: number[] = [];

  constructor(places: number, colours: readonly string[], hides = false) {
    this.colours = colours;
    this.hides = hides;
    this.levels = new Uint8Array(places);
  }

  set(index: number, level: number): void {
    if (this.levels[index] === level) return;
    this.levels[index] = level;
    this.#changed.push(index);
  }

  /** The indexes of the places that were set since the last call. */
  takeChanges(): number[] {
    const changed = this.#changed;
    this.#changed = [];
    return changed;
  }
}

/** Tells whether the fog has lifted from a place, or there is none. */
export function isKnownUnder<Place>(
  overlay: Overlay | undefined,
  indexOf: (place: Place) => number,
): (place: Place) => boolean {
  return (place) => !overlay?.hides || (overlay.levels[indexOf(place)] ?? 0) > 0;
}

/** CSS colours, which may use the theme's variables, as the pixels of an `ImageData`. */
export function inksOf(colours: readonly string[]): Uint32Array {
  const probe = createElement('div', { className: 'maze-probe' });
  const context = new OffscreenCanvas(colours.length, 1).getContext('2d');
  if (!context) return new Uint32Array(colours.length);
  document.body.prepend(probe);
  colours.forEach((colour, x) => {
    probe.style.color = colour;
    context.fillStyle = getComputedStyle(probe).color;
    context.fillRect(x, 0, 1, 1);
  });
  probe.remove();
  return new Uint32Array(context.getImageData(0, 0, colours.length, 1).data.buffer);
}
