/** Everything that passes between the host and a game. See docs/architecture.md. */
import type { ErrorDetails } from '@grid-games/grid-core';
import type { TemplateResult } from 'lit-html';
import type { GenericSchema } from 'valibot';
import type { Route } from '../platform/routes.js';
import type { Opening, Session } from '../core/session.js';

/** Fills an element. Once the signal aborts, nothing of the screen may be left running. */
export type Screen = (root: HTMLElement, signal: AbortSignal, route: Route) => void;

/** What home knows of a game. The rest loads when the game is opened. */
export interface GameCard {
  /** Names the route and the stored data, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  picture(): TemplateResult;
  load(): Promise<Screen>;
}

/** A game, as handed to `gameScreen`. Its set-ups and moves are JSON, since they are saved. */
export interface GameDefinition<Setup, State, Move> {
  readonly card: GameCard;
  readonly rules: Rules<Setup, State, Move>;
  readonly setupForm: SetupForm<Setup>;
  /** Sentences for the error codes of the game's package. */
  readonly errors: ErrorMessages<string>;
  readonly help: Help;
  /** The name of a {@link Result}'s category, in the player's language. */
  categoryName(category: string): string;
  /** Builds the board and its input. Each new game gets a new view. */
  mount(table: Table<Setup, State, Move>): View;
}

export interface Help {
  /** A few short paragraphs. */
  readonly howToPlay: readonly string[];
  /** The game's own keys, and what each does. */
  readonly keys: readonly (readonly [keys: string, does: string])[];
}

/** The clock runs only while a game is `'playing'`. */
export type Phase = 'ready' | 'playing' | 'over';

export interface Rules<Setup, State, Move> {
  readonly setupSchema: GenericSchema<unknown, Setup>;
  readonly moveSchema: GenericSchema<unknown, Move>;
  /** Keeps the moves that were undone as branches, and winds the clock back with them. */
  readonly variations?: boolean;
  start(setup: Setup): State;
  /** Returns the same state for a move that is ignored, and throws for one that is forbidden. */
  play(state: State, move: Move): State;
  phase(state: State): Phase;
  /** Undo and redo pass over states in which this is false, such as the computer's turn. */
  awaitsPlayer?(state: State, setup: Setup): boolean;
  /** The set-up that plays the same board again, where the first one does not settle it. */
  retry?(state: State, setup: Setup): Setup;
  /** How a finished game counts in the statistics, if it does. */
  result?(state: State, setup: Setup): Result | undefined;
}

export interface Result {
  /** Games are compared within a category, such as a level and mode. It is stored. */
  readonly category: string;
  readonly won: boolean;
}

/** What a set-up form holds, by field name and as typed. */
export type Choices = Readonly<Record<string, string>>;

export interface SetupForm<Setup> {
  readonly defaults: Choices;
  /** The fields to show, which may depend on what is chosen so far. */
  fields(choices: Choices): readonly Field[];
  /** An error from this or from `rules.start` is shown beside the field that it names. */
  setup(choices: Choices, seed: string): Setup;
  /** The day's challenge. A seed must give every player the very same board, in every release. */
  daily(seed: string): Setup | Promise<Setup>;
}

export interface Option<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
}

export type Field = { readonly name: string; readonly label: string; readonly hint?: string } & (
  | { readonly kind: 'choice' | 'menu'; readonly options: readonly Option[] }
  | { readonly kind: 'number' | 'text' }
);

export type ErrorMessages<Code extends string> = Readonly<
  Record<Code, (details: ErrorDetails) => string>
>;

/** What the host gives a view. */
export interface Table<Setup, State, Move> {
  readonly session: Session<Setup, State, Move>;
  /** The element that the board fills. */
  readonly stage: HTMLElement;
  /** Aborts when this game is replaced or left. Tie every listener, timer and worker to it. */
  readonly signal: AbortSignal;
  /** Replaces the game, as when a file is opened. If that throws, the game on screen stays. */
  begin(opening: Opening<Setup, Move>): void;
  /** Draws again, after a change that the session does not know of. */
  redraw(): void;
  showPanel(id: string | undefined): void;
  /** Tells the player of an error, in their language. */
  readonly report: (error: unknown) => void;
}

/** What a view gives the host. */
export interface View {
  /** Brings the board up to date, touching only what changed. */
  draw(): void;
  status(): Status;
  /** At most two more buttons for the main row. */
  actions?(): readonly Action[];
  panels?(): readonly Panel[];
  /** Takes a key that no control has a use for. Returns whether it did something. */
  key?(event: KeyboardEvent): boolean;
  /** Takes a dropped file or pasted text. The host reports what this throws. */
  open?(source: File | string): Promise<void>;
}

export interface Status {
  readonly readouts: readonly Readout[];
  /** One or two lines under the board, which screen readers announce. */
  readonly message: string;
  readonly tone?: 'win' | 'loss';
  /** What the message offers. */
  readonly actions?: readonly Omit<Action, 'icon'>[];
}

export interface Readout {
  readonly icon: TemplateResult;
  readonly label: string;
  readonly value: string;
  readonly active?: boolean;
}

export interface Action {
  readonly icon: TemplateResult;
  readonly label: string;
  readonly disabled?: boolean;
  /** Set for a button that switches something on and off. */
  readonly pressed?: boolean;
  readonly run: () => void;
}

/** A tab of the side panel, beside the set-up form. */
export interface Panel {
  readonly id: string;
  readonly title: string;
  /** On a phone, leaves most of the screen to the board: for a panel that is used while watching it. */
  readonly low?: boolean;
  render(): TemplateResult;
}
