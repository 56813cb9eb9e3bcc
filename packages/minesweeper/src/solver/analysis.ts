import { checkPosition, type Position } from '../position.js';
import type { Scratch } from './boxes.js';
import type { Budget } from './budget.js';
import { takeCensus, type Census, type Puzzle } from './census.js';
import { impossibility } from './conflict.js';
import { estimateChances } from './estimate.js';
import { Knowledge, KNOWN_MINE, OPEN, UNKNOWN } from './knowledge.js';
import { zeros } from './weights.js';

/** All that the solver knows of a position. */
export interface Analysis {
  /** What singles and pairs prove. */
  readonly knowledge: Knowledge;
  /** What they leave to be counted. */
  readonly puzzle: Puzzle;
  readonly census: Census;
  readonly scratch: Scratch;
}

export function puzzleOf(knowledge: Knowledge): Puzzle {
  const { unknownCount, minesLeft } = knowledge;
  return { clues: knowledge.clues(), unknownCount, minesLeft };
}

/** Checks a position and counts its layouts. Throws an `InputError` if it has none. */
export function analyse(position: Position, budget: Budget): Analysis {
  checkPosition(position);
  const allowance = budget.left;
  const knowledge = new Knowledge(position).load(position);
  knowledge.applyRules();
  const puzzle = puzzleOf(knowledge);
  const scratch = new Int32Array(knowledge.state.length);
  const census = knowledge.conflict === 0 ? takeCensus(puzzle, scratch, budget) : undefined;
  if (census === undefined) throw impossibility(position, knowledge, allowance);
  return { knowledge, puzzle, census, scratch };
}

/** The chance of a mine on every site, by the census alone. Only its 0s and 1s hold if inexact. */
export function countedChances({ state }: Knowledge, census: Census): number[] {
  const byState = zeros(OPEN + 1);
  byState[UNKNOWN] = census.interiorChance;
  byState[KNOWN_MINE] = 1;
  const chances = new Array<number>(state.length);
  for (let site = 0; site < state.length; site++) chances[site] = byState[state[site]!]!;
  for (const region of census.regions) {
    const { boxes } = region.tally.diagram;
    for (let box = 0; box < boxes.length; box++) {
      for (const site of boxes[box]!.sites) chances[site] = region.chances[box]!;
    }
  }
  return chances;
}

/** The chance of a mine on every site: exact, or else estimated wherever it is not proven. */
export function siteChances({ knowledge, puzzle, census }: Analysis): number[] {
  const chances = countedChances(knowledge, census);
  if (census.exact) return chances;
  const sites = knowledge.sitesThatAre(UNKNOWN);
  const estimates = estimateChances(knowledge, puzzle, sites);
  sites.forEach((site, index) => {
    if (chances[site] !== 0 && chances[site] !== 1) chances[site] = estimates[index]!;
  });
  return chances;
}

/** Settles every unknown site that the census proves. */
export function settleCertain(knowledge: Knowledge, census: Census): void {
  const isCertain = (chance: number): boolean => chance === 0 || chance === 1;
  const someCertain =
    (census.interior.size > 0 && isCertain(census.interiorChance)) ||
    census.regions.some((region) => region.chances.some(isCertain));
  if (!someCertain) return;
  const chances = countedChances(knowledge, census);
  for (const site of knowledge.sitesThatAre(UNKNOWN)) {
    if (isCertain(chances[site]!)) knowledge.settle(site, chances[site] === 1);
  }
}
