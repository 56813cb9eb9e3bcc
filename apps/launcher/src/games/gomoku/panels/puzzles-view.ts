import './puzzles.css';
import { puzzleGrades } from '@grid-games/gomoku/engine';
import {
  button,
  choice,
  html,
  icons,
  nothing,
  roveFocus,
  rovingIndex,
  signal,
  type Option,
  type StartGame,
  type TemplateResult,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { puzzlesText as words } from '../messages/puzzles-tab.js';
import { puzzleAfter, puzzlesOf, tasks, type Task } from '../model/puzzles-list.js';
import { isSolved, numberOf, setupOf, type AnyPuzzle } from '../model/puzzles.js';
import type { Setup, Step } from '../model/rules.js';

const solvedIn = (puzzles: readonly AnyPuzzle[]): number =>
  puzzles.filter(({ id }) => isSolved(id)).length;

/** One task and one grade at a time, starting with those of the puzzle on the board. */
export function puzzlesView(
  { puzzle: current }: Setup,
  startGame: StartGame<Setup, Step>,
): () => TemplateResult {
  const task = signal<Task>(current?.answer ? 'defend' : 'win');
  const grade = signal(current?.grade ?? 'easy');
  const start = (chosen: AnyPuzzle | undefined): unknown => startGame({ setup: setupOf(chosen) });

  function tile(puzzle: AnyPuzzle, isTabStop: boolean): TemplateResult {
    const { id, moves } = puzzle;
    const solved = isSolved(id);
    const asked = 'answer' in puzzle ? words.onlyMove : words.winIn(moves);
    return html`<button
      aria-label=${words.tile(text.puzzleName(numberOf(id)), asked, solved)}
      aria-current=${id === current?.id ? 'true' : nothing}
      tabindex=${rovingIndex(isTabStop)}
      ?data-solved=${solved}
      @click=${() => start(puzzle)}
    >
      ${numberOf(id)}${solved ? icons.tick : undefined}
    </button>`;
  }

  function taskChoice(): TemplateResult {
    const options = tasks.map((value): Option<Task> => {
      const puzzles = puzzlesOf(value);
      const detail = words.solved(solvedIn(puzzles), puzzles.length);
      return { value, label: words.tasks[value], detail };
    });
    const group = { name: 'puzzle-task', label: words.task, options };
    return choice(group, task.value, (value) => (task.value = value));
  }

  function gradeChoice(): TemplateResult {
    const options = puzzleGrades.map((value) => {
      const puzzles = puzzlesOf(task.value, value);
      const detail = `${solvedIn(puzzles)} / ${puzzles.length}`;
      return { value, label: text.grades[value], detail };
    });
    const group = { name: 'puzzle-grade', label: words.grade, options, inOneRow: true };
    return choice(group, grade.value, (value) => (grade.value = value));
  }

  return () => {
    const shown = puzzlesOf(task.value, grade.value);
    const tabStop = shown.find(({ id }) => id === current?.id) ?? shown[0];
    const next = { label: text.nextPuzzle, run: () => start(puzzleAfter(current?.id, shown)) };
    return html`<div class="stack">
      ${taskChoice()} ${gradeChoice()}
      <p class="hint">${words.hints[task.value]}</p>
      ${button(next, 'button primary')}
      <div class="puzzle-grid" @keydown=${roveFocus}>
        ${shown.map((puzzle) => tile(puzzle, puzzle === tabStop))}
      </div>
    </div>`;
  };
}
