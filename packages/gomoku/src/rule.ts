import { checkChoice } from '@grid-games/grid-core';

/** Five or more wins in freestyle, and exactly five in standard. Renju restricts Black alone. */
export const rules = ['freestyle', 'standard', 'renju'] as const;

/** One of {@link rules}. */
export type Rule = (typeof rules)[number];

export const COLOURS = ['black', 'white'] as const;

/** The colour of a stone, or of the side that plays it. */
export type Colour = (typeof COLOURS)[number];

/** The least and the greatest number of lines on a board. */
export const sizes = { min: 5, max: 22 } as const;

/** The other colour. */
export function opponentOf(colour: Colour): Colour {
  checkChoice('colour', colour, COLOURS);
  return colour === 'black' ? 'white' : 'black';
}

/** Whether six or more in a row win for this colour. */
export function winsWithOverline(rule: Rule, colour: Colour): boolean {
  return rule === 'freestyle' || (rule === 'renju' && colour === 'white');
}
