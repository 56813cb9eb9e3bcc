/** What there is to watch: a generator carving, and a search spreading. */
import { indexOf } from '@grid-games/grid-core';
import { startGeneration, type CarveStep, type Maze } from '@grid-games/maze';
import { Overlay } from '../board/overlay.js';
import type { ViewModel } from '../board/view-model.js';
import { text } from '../messages/index.js';
import type { GeneratedSetup } from '../model/setup.js';
import type { Search, SearchTrace } from '../worker/analysis.js';

/** How many of the latest places stand out from those that are done. */
const HEAD_LENGTH = 5;
const [UNTOUCHED, DONE, HEAD] = [0, 1, 2];
const HEAD_COLOUR = 'var(--maze-player)';

export interface Show {
  /** How many steps there are. */
  readonly length: number;
  /** The game on the maze that is being made, if one is. */
  readonly setup?: GeneratedSetup;
  /** What is said during the show, and after it. */
  readonly caption: string;
  readonly outcome: string;
  /** Costs as much as the steps since the last call. */
  viewAt(step: number): ViewModel;
}

export function carving(setup: GeneratedSetup): Show {
  const overlay = new Overlay(setup, ['var(--maze-mist)', 'transparent', HEAD_COLOUR]);
  const carved = new Uint8Array(setup.width * setup.height);
  let [generation, taken, path] = [startGeneration(setup), 0, [] as number[]];
  const { length } = generation;

  function take(step: CarveStep | undefined): void {
    if (step === undefined) return;
    if (step.type === 'clear') carved.fill(DONE);
    else if (step.type === 'visit') path.push(indexOf(setup, step.at));
    else {
      for (const at of [step.from, step.to]) carved[indexOf(setup, at)] = DONE;
      path.push(indexOf(setup, step.to));
    }
  }

  return {
    length,
    setup,
    caption: text.generatorHints[setup.algorithm],
    outcome: text.carved(text.generators[setup.algorithm], length),
    viewAt(step) {
      if (step < taken) {
        [generation, taken, path] = [startGeneration(setup), 0, []];
        carved.fill(UNTOUCHED);
      }
      for (; taken < step; taken++) take(generation.step());
      carved.forEach((level, index) => overlay.set(index, level));
      for (const index of path.slice(-HEAD_LENGTH)) overlay.set(index, HEAD);
      return { maze: generation.maze, ...(step < length && { overlay, carving: true }) };
    },
  };
}

export function searching(maze: Maze, search: Search, { visited, route }: SearchTrace): Show {
  const seen = 'color-mix(in srgb, var(--maze-route) 32%, transparent)';
  const overlay = new Overlay(maze, ['transparent', seen, HEAD_COLOUR]);
  const [{ length }, name] = [visited, text.searches[search]];
  const warned = (sentence: string): string =>
    maze.keys.length > 0 ? text.sentences([sentence, text.searchIgnoresKeys]) : sentence;
  let shown = 0;
  return {
    length,
    caption: warned(text.searchHints[search]),
    outcome: warned(route ? text.found(name, length, route.cost) : text.foundNone(name, length)),
    viewAt(step) {
      const head = step < length ? step - HEAD_LENGTH : length;
      const first = Math.max(0, Math.min(step, shown) - HEAD_LENGTH);
      for (let turn = first; turn < Math.max(step, shown); turn++)
        overlay.set(visited[turn] ?? 0, turn < head ? DONE : turn < step ? HEAD : UNTOUCHED);
      shown = step;
      return { maze, overlay, route: step < length ? undefined : route?.points };
    },
  };
}
