import type { Analysis } from '../solver/analysis.js';
import { balance, balanceCost, type Balance } from '../solver/balance.js';
import type { Budget } from '../solver/budget.js';
import type { Region } from '../solver/census.js';
import { buildDiagram, WATCHED } from '../solver/diagram.js';
import { countBits, type Clue } from '../solver/knowledge.js';
import { boxChances, logScaleOf, spreadOf, tallyOf, type Tally } from '../solver/tally.js';

/** In a larger interior, one more number hardly moves the chances in other regions. */
const SMALL_INTERIOR = 24;
/** What it costs to carry an untouched region through a balance. */
const REGION_COST = 20;

/** How the board would stand after a site showed one of its numbers. */
export interface Outcome {
  /** The chance of this number, given that the site is safe. */
  readonly share: number;
  /** The two least chances of a mine, among the sites that could still teach something. */
  risk: number;
  spareRisk: number;
  /** How many mines would be proven. */
  mines: number;
}

/** The regions that a supposition touches, counted again as one. */
interface Recount {
  readonly tally: Tally;
  readonly others: readonly Region[];
  readonly interiorSize: number;
  readonly minesLeft: number;
  /** Turns the logarithm of a balance's weight into that of a share of the census. */
  readonly logOffset: number;
}

function noteRisk(outcome: Outcome, chance: number): void {
  outcome.spareRisk = Math.min(outcome.spareRisk, Math.max(outcome.risk, chance));
  outcome.risk = Math.min(outcome.risk, chance);
}

/** What a clue says once some sites are fixed, all of which are safe but for the mines. */
function withFixed(clue: Clue, fixed: readonly number[], mines: readonly number[]): Clue {
  const sites: number[] = [];
  let { needs } = clue;
  for (const site of clue.sites) {
    if (!fixed.includes(site)) sites.push(site);
    else if (mines.includes(site)) needs--;
  }
  return { site: clue.site, sites, needs };
}

/** Answers "what if" about a counted position, and counts again only the regions that change. */
export class Lookahead {
  readonly analysis: Analysis;
  /** The chance of a mine on each site. */
  readonly chances: readonly number[];
  readonly #budget: Budget;
  readonly #regionAt: (Region | undefined)[];
  readonly #isDead: boolean[];
  readonly #logWeight: number;
  /** A copy of the chances, which each outcome overwrites for a while. */
  readonly #after: number[];

  constructor(analysis: Analysis, chances: readonly number[], budget: Budget) {
    const { knowledge, puzzle, census } = analysis;
    this.analysis = analysis;
    this.chances = chances;
    this.#budget = budget;
    this.#after = chances.slice();
    this.#regionAt = new Array<Region | undefined>(chances.length).fill(undefined);
    for (const region of census.regions) {
      for (const { sites } of region.tally.diagram.boxes) {
        for (const site of sites) this.#regionAt[site] = region;
      }
    }
    this.#isDead = new Array<boolean>(chances.length).fill(false);
    for (const { sites } of puzzle.clues) {
      for (const site of sites) {
        const count = countBits(knowledge.around[site]!);
        if (count !== 0 && count !== sites.length - 1) continue;
        this.#isDead[site] ||= knowledge.unknownAround(site).every((near) => sites.includes(near));
      }
    }
    const spreads = census.regions.map((region) => region.spread);
    this.#logWeight = balance(spreads, census.interior)!.logWeight;
  }

  /** The region of an unknown site, or `undefined` in the interior. */
  regionAt(site: number): Region | undefined {
    return this.#regionAt[site];
  }

  /** Whether a site is known to show only one number, and so to teach nothing. */
  isDead(site: number): boolean {
    return this.#isDead[site]!;
  }

  /** The chance that some sites are all safe and others all mines. Past the budget it is 0. */
  chanceThat(safe: readonly number[], mines: readonly number[]): number {
    const recount = this.#recount(safe.concat(mines), mines, []);
    if (recount === undefined || recount.tally.diagram.ends.length === 0) return 0;
    const shares = this.#balance(recount, 0);
    return shares === undefined ? 0 : Math.exp(shares.logWeight + recount.logOffset);
  }

  /** What each number that a site can show would lead to. Past the budget there are none. */
  outcomes(site: number): Outcome[] {
    const recount = this.#recount([site], [], this.analysis.knowledge.unknownAround(site));
    if (recount === undefined) return [];
    const outcomes: Outcome[] = [];
    this.#after[site] = 0;
    for (let end = 0; end < recount.tally.diagram.ends.length; end++) {
      const shares = this.#balance(recount, end);
      if (shares === undefined) continue;
      const share = Math.exp(shares.logWeight + recount.logOffset) / (1 - this.chances[site]!);
      const outcome = { share, risk: 1, spareRisk: 1, mines: 0 };
      this.#surveyRecount(outcome, recount, shares, end);
      if (outcome.spareRisk > 0) this.#surveyRest(outcome, recount, shares);
      outcomes.push(outcome);
    }
    this.#after[site] = this.chances[site]!;
    for (const { sites } of recount.tally.diagram.boxes) {
      for (const other of sites) this.#after[other] = this.chances[other]!;
    }
    if (outcomes.length === 1) this.#isDead[site] = true;
    return outcomes;
  }

  #recount(
    fixed: readonly number[],
    mines: readonly number[],
    watched: readonly number[],
  ): Recount | undefined {
    if (this.#budget.left < 0) return undefined;
    const { census, scratch } = this.analysis;
    const { tilt } = census.interior;
    const touched: Region[] = [];
    let interiorSize = census.interior.size;
    for (const site of fixed.concat(watched)) {
      const region = this.#regionAt[site];
      if (region === undefined) interiorSize--;
      else if (!touched.includes(region)) touched.push(region);
    }
    const clues: Clue[] = [];
    let logOffset = mines.length * Math.log(tilt) - this.#logWeight;
    for (const { tally } of touched) {
      logOffset += logScaleOf(tally);
      for (const whole of tally.diagram.clues) {
        const clue = withFixed(whole, fixed, mines);
        if (clue.needs < 0 || clue.needs > clue.sites.length) return undefined;
        if (clue.sites.length > 0) clues.push(clue);
      }
    }
    if (watched.length > 0) clues.push({ site: fixed[0]!, sites: watched, needs: WATCHED });
    const diagram = buildDiagram(clues, scratch, this.#budget);
    if (diagram === 'over-budget') return undefined;
    const tally = tallyOf(diagram, tilt);
    return {
      tally,
      others: census.regions.filter((region) => !touched.includes(region)),
      interiorSize,
      minesLeft: census.interior.minesLeft - mines.length,
      logOffset: logOffset - logScaleOf(tally),
    };
  }

  #balance({ tally, others, interiorSize, minesLeft }: Recount, end: number): Balance | undefined {
    const spreads = others.map((region) => region.spread).concat(spreadOf(tally, end));
    this.#budget.left -= balanceCost(spreads) + REGION_COST * others.length + tally.reaching.length;
    return balance(spreads, { size: interiorSize, minesLeft, tilt: tally.tilt });
  }

  #surveyRecount(outcome: Outcome, { tally, others }: Recount, shares: Balance, end: number): void {
    const chances = boxChances(tally, shares.outside[others.length]!, end);
    const { boxes } = tally.diagram;
    for (let box = 0; box < boxes.length; box++) {
      for (const site of boxes[box]!.sites) this.#after[site] = chances[box]!;
      if (chances[box] === 1) outcome.mines += boxes[box]!.sites.length;
    }
    for (let box = 0; box < boxes.length; box++) {
      for (const site of boxes[box]!.sites) {
        if (chances[box]! < outcome.spareRisk && this.#couldTeach(site))
          noteRisk(outcome, chances[box]!);
      }
    }
  }

  #couldTeach(site: number): boolean {
    if (this.#isDead[site]) return false;
    for (const step of this.analysis.knowledge.steps) {
      const chance = this.#after[site + step]!;
      if (chance > 0 && chance < 1) return true;
    }
    return false;
  }

  #surveyRest(outcome: Outcome, { others, interiorSize }: Recount, shares: Balance): void {
    for (let index = 0; index < others.length; index++) {
      const { tally, spread, chances: before } = others[index]!;
      const isMoved = interiorSize < SMALL_INTERIOR && spread.weights.length > 1;
      if (isMoved) this.#budget.left -= tally.reaching.length;
      const chances = isMoved ? boxChances(tally, shares.outside[index]!) : before;
      for (let box = 0; box < chances.length; box++) {
        if (chances[box]! >= outcome.spareRisk) continue;
        for (const site of tally.diagram.boxes[box]!.sites) {
          if (!this.#isDead[site]) noteRisk(outcome, chances[box]!);
        }
      }
    }
    for (let site = 0; site < Math.min(interiorSize, 2); site++)
      noteRisk(outcome, shares.interiorChance);
    // With nothing left to learn, no later guess depends on this one.
    if (outcome.risk === 1) outcome.risk = 0;
    if (outcome.spareRisk === 1) outcome.spareRisk = outcome.risk;
  }
}
