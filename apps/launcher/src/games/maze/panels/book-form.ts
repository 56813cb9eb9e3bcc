import {
  choice,
  html,
  isLocalPage,
  live,
  menuField,
  nothing,
  optionsOf,
  settingSwitches,
  toggle,
  valueOf,
  type Option,
  type TemplateResult,
} from '../../../kit/index.js';
import { bookText } from '../messages/book.js';
import { cardText } from '../messages/card.js';
import { MAZES_PER_PAGE, type MazesPerPage } from '../model/book.js';
import {
  bookSettings,
  isCramped,
  MAX_TITLE_LENGTH,
  PAGE_COUNTS,
  type BookChoices,
} from '../model/book-plan.js';
import { BANDS, SHAPES } from '../model/shaped-setup.js';
import { hasCodes } from './book-draft.js';

type Band = (typeof BANDS)[number];
type Shape = (typeof SHAPES)[number];

const change = (changed: Partial<BookChoices>): unknown => bookSettings.change(changed);

const numbered = (numbers: readonly number[]): Option[] =>
  numbers.map(String).map((value) => ({ value, label: value }));

function titleField(title: string): TemplateResult {
  return html`<div class="field" data-kind="text">
    <label for="book-title">${bookText.title}</label>
    <input
      id="book-title"
      maxlength=${MAX_TITLE_LENGTH}
      autocomplete="off"
      placeholder=${bookText.untitled}
      .value=${live(title)}
      @input=${(event: Event) => change({ title: valueOf(event) })}
    />
  </div>`;
}

const isHarder = (band: Band, other: Band): boolean => BANDS.indexOf(band) > BANDS.indexOf(other);

/** Each end of the range pushes the other ahead of it. */
function moveEnd(end: 'easiest' | 'hardest', band: Band): void {
  const { easiest, hardest }: BookChoices = { ...bookSettings.values, [end]: band };
  change(isHarder(easiest, hardest) ? { easiest: band, hardest: band } : { easiest, hardest });
}

function bandFields(choices: BookChoices): TemplateResult[] {
  const options = optionsOf(cardText.bands);
  return (['easiest', 'hardest'] as const).map((end) =>
    menuField({ name: `book-${end}`, label: bookText[end], options }, choices[end], (band) =>
      moveEnd(end, band),
    ),
  );
}

function flipShape(shape: Shape): void {
  const { shapes } = bookSettings.values;
  change({ shapes: SHAPES.filter((each) => shapes.includes(each) !== (each === shape)) });
}

function shapeBoxes({ shapes }: BookChoices): TemplateResult {
  const box = (shape: Shape): TemplateResult => {
    const isChosen = shapes.includes(shape);
    return html`<label>
      <input
        type="checkbox"
        .checked=${live(isChosen)}
        ?disabled=${isChosen && shapes.length === 1}
        @change=${() => flipShape(shape)}
      />
      <span>${cardText.shapes[shape]}</span>
    </label>`;
  };
  return html`<fieldset class="choice">
    <legend>${bookText.shapesToMix}</legend>
    <div>${SHAPES.map(box)}</div>
  </fieldset>`;
}

export function bookForm(): TemplateResult {
  const choices = bookSettings.values;
  const pages = { name: 'book-pages', label: bookText.pages, options: numbered(PAGE_COUNTS) };
  const papers = { name: 'book-paper', label: bookText.paper, options: optionsOf(bookText.papers) };
  const perPage = {
    name: 'book-per-page',
    label: bookText.perPage,
    options: numbered(MAZES_PER_PAGE),
    inOneRow: true,
  };
  return html`${titleField(choices.title)}
    ${menuField(pages, String(choices.pages), (count) => change({ pages: Number(count) as BookChoices['pages'] }))}
    ${choice(perPage, String(choices.perPage), (count) => change({ perPage: Number(count) as MazesPerPage }))}
    ${bandFields(choices)}
    ${isCramped(choices) ? html`<p class="hint">${bookText.cramped}</p>` : nothing}
    ${shapeBoxes(choices)} ${choice(papers, choices.paper, (paper) => change({ paper }))}
    <div>
      ${settingSwitches(bookSettings, bookText.switches)}
      ${toggle(bookText.codes, hasCodes.value, (checked) => change({ hasCodes: checked }))}
      ${isLocalPage() ? html`<p class="hint">${bookText.localPage}</p>` : nothing}
    </div>`;
}
