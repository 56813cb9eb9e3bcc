import type { Mask } from '../tiles.js';
import { isDeliberate, type Colours } from './colour-marks.js';
import { strokeWidthsOf } from './stroke-widths.js';
import { labelComponents } from './components.js';
import type { Tones } from './tones.js';

/** In narrower corridors a lone pixel is a post and not a speck, and a faint one is floor. */
const LEAST_FINE_CORRIDOR = 4;
const LARGEST_SPECK = 4;
/** A hairline that falls between two pixels leaves each about this share of full ink. */
const FAINTEST_LINE = 0.28;

function withoutSpecks(mask: Mask): Mask {
  const { labels, components } = labelComponents(mask, mask.solid, 1, { diagonal: true });
  const solid = new Uint8Array(labels.length);
  for (let index = 0; index < solid.length; index++) {
    const label = labels[index]!;
    if (label !== 0 && components[label - 1]!.area > LARGEST_SPECK) solid[index] = 1;
  }
  return { ...mask, solid };
}

/** Adds the ridges of faint lines, which a threshold alone would leave full of holes. */
function addFaintLines({ width, height, solid }: Mask, inkAt: (index: number) => number): void {
  const isRidge = (index: number, across: number): boolean => {
    const ink = inkAt(index);
    const beside = Math.max(inkAt(index - across), inkAt(index + across));
    const beyond = Math.max(inkAt(index - 2 * across), inkAt(index + 2 * across));
    return ink >= beside && ink - beyond >= FAINTEST_LINE / 2;
  };
  for (let y = 2; y < height - 2; y++) {
    for (let index = y * width + 2; index < (y + 1) * width - 2; index++) {
      if (solid[index] || inkAt(index) < FAINTEST_LINE) continue;
      if (isRidge(index, 1) || isRidge(index, width)) solid[index] = 1;
    }
  }
}

/** The pixels that are wall, if the walls are the picture's dark tone or its light one. */
export function findInk(tones: Tones, colours: Colours, walls: 'dark' | 'light'): Mask {
  const { width, height, brightness } = tones;
  const [full, paper] = walls === 'dark' ? [tones.dark, tones.light] : [tones.light, tones.dark];
  const inks = Float32Array.from({ length: 256 }, (_, level) => (level - paper) / (full - paper));
  const inkAt = (index: number): number => inks[brightness[index]!]!;
  const solid = new Uint8Array(brightness.length);
  for (let index = 0; index < solid.length; index++) solid[index] = inkAt(index) >= 0.5 ? 1 : 0;

  const plain = { width, height, solid };
  const { corridor } = strokeWidthsOf(withoutSpecks(plain));
  const isFine = corridor >= LEAST_FINE_CORRIDOR;
  if (isFine) addFaintLines(plain, inkAt);
  for (const patches of [colours.green, colours.red]) {
    patches?.labels.forEach((label, index) => {
      if (label !== 0 && isDeliberate(patches.components[label - 1]!, corridor)) solid[index] = 0;
    });
  }
  return isFine ? withoutSpecks(plain) : plain;
}
