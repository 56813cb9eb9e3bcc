import { render } from 'lit-html';
import * as v from 'valibot';
import type { Action, Choices, GameDefinition, Panel, Screen, Table, View } from '../contract.js';
import { errorText } from '../error-text.js';
import { listenForFiles } from '../files.js';
import { text } from '../messages/index.js';
import { randomSeed } from '../random-seed.js';
import { Session, type Snapshot } from '../session/session.js';
import { keepSaved, loadSave } from '../storage/saves.js';
import { Settings } from '../storage/settings.js';
import { countResult } from '../storage/statistics.js';
import { icons } from '../widgets/icons.js';
import { dismissNotice, notify } from '../widgets/notice.js';
import { gameLayout } from './game-layout.js';
import { SETUP_PANEL, setupPanel } from './setup-panel.js';
import { listenForKeys } from './shortcuts.js';

/** How often the readouts are drawn while the clock runs, in milliseconds. */
const TICK = 250;

const choicesSchema = { choices: v.fallback(v.record(v.string(), v.string()), {}) };

/** One game on the screen, from its start until it is replaced or left. */
interface Round<Setup, State, Move> {
  readonly session: Session<Setup, State, Move>;
  readonly stage: HTMLElement;
  readonly view: View;
  readonly life: AbortController;
}

/** Joins a game to the host: it deals each round, and draws what stands round the board. */
class GameScreen<Setup, State, Move> {
  readonly #game: GameDefinition<Setup, State, Move>;
  readonly #root: HTMLElement;
  readonly #remembered: Settings<typeof choicesSchema>;
  readonly #setupPanel: Panel;
  #round: Round<Setup, State, Move> | undefined;
  #panelId: string | undefined;
  #tick: ReturnType<typeof setTimeout> | undefined;

  constructor(game: GameDefinition<Setup, State, Move>, root: HTMLElement) {
    this.#game = game;
    this.#root = root;
    this.#remembered = new Settings(`${game.card.id}:setup`, choicesSchema);
    this.#setupPanel = setupPanel({
      choices: this.#choices(),
      fields: (choices) => game.setupForm.fields(choices),
      start: (choices) => {
        const session = this.#deal(choices);
        this.#remembered.change({ choices });
        this.#panelId = undefined;
        this.#replace(session);
      },
      errorText: (error) => errorText(error, game.errors),
      redraw: () => this.#drawLayout(),
    });
  }

  open(signal: AbortSignal): void {
    const { card, rules } = this.#game;
    const saved = loadSave(card.id, rules, (snapshot) => this.#createSession(snapshot));
    this.#mount(saved instanceof Session ? saved : this.#dealAsBefore());
    if (saved === 'damaged') notify(text.saveDamaged, { tone: 'error' });

    listenForKeys(
      {
        undo: () => this.#round?.session.undo(),
        redo: () => this.#round?.session.redo(),
        newGame: this.#newGame,
        restart: this.#restart,
        closePanel: () => this.#showPanel(undefined),
        gameKey: (event) => this.#round?.view.key?.(event) ?? false,
      },
      signal,
    );
    listenForFiles((source) => void this.#round?.view.open?.(source).catch(this.#report), signal);
    this.#root.addEventListener('click', this.#returnFocus, { signal });
    signal.addEventListener('abort', () => this.#unmount(), { once: true });
  }

  #choices(): Choices {
    return { ...this.#game.setupForm.defaults, ...this.#remembered.values.choices };
  }

  #createSession(
    game: { setup: Setup } & Partial<Snapshot<Setup, Move>>,
  ): Session<Setup, State, Move> {
    const { card, rules } = this.#game;
    return new Session(rules, game, (result, time) => countResult(card.id, result, time));
  }

  #deal(choices: Choices): Session<Setup, State, Move> {
    return this.#createSession({ setup: this.#game.setupForm.setup(choices, randomSeed()) });
  }

  #dealAsBefore(): Session<Setup, State, Move> {
    try {
      return this.#deal(this.#choices());
    } catch {
      // Only choices that worked are remembered, so these were damaged in storage.
      return this.#deal(this.#game.setupForm.defaults);
    }
  }

  readonly #newGame = (): void => this.#replace(this.#dealAsBefore());

  readonly #restart = (): void => {
    const session = this.#round?.session;
    if (!session?.log.entries.length) return;
    const latest = session.stateAt(session.log.line.at(-1) ?? session.log.cursor);
    const setup = this.#game.rules.retry?.(latest, session.setup) ?? session.setup;
    // The player has seen this board before.
    this.#replace(this.#createSession({ setup, assisted: true }));
  };

  readonly #report = (error: unknown): void => {
    notify(errorText(error, this.#game.errors), { tone: 'error' });
  };

  /** After a click on a main control, Space and Enter belong to the board again. */
  readonly #returnFocus = ({ detail: clicks, target }: MouseEvent): void => {
    if (clicks > 0 && target instanceof Element && target.closest('.tools, .status'))
      this.#focusBoard();
  };

  #focusBoard(): void {
    this.#round?.stage.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** Asks no question first; a game that was cut short can be brought back instead. */
  #replace(session: Session<Setup, State, Move>): void {
    const last = this.#round?.session;
    dismissNotice();
    this.#mount(session);
    if (last === undefined || last.log.entries.length === 0) return;
    if (last.phase === 'over' && last.log.entries.length === last.log.line.length) return;
    const run = (): void => this.#mount(this.#createSession(last.snapshot()));
    const dismiss = notify(text.replaced, { action: { label: text.bringBack, run } });
    // The notice covers the readouts, which matter from the first move on.
    this.#round?.stage.addEventListener('pointerdown', dismiss, {
      signal: this.#round.life.signal,
    });
  }

  #mount(session: Session<Setup, State, Move>): void {
    this.#unmount();
    const life = new AbortController();
    const stage = document.createElement('div');
    stage.className = 'stage';
    const redraw = (): void => {
      if (this.#round?.life !== life) return;
      this.#round.view.draw();
      this.#drawLayout();
    };
    const table: Table<Setup, State, Move> = {
      session,
      stage,
      signal: life.signal,
      begin: (game) => {
        if (!life.signal.aborted) this.#replace(this.#createSession(game));
      },
      redraw,
      showPanel: (id) => this.#showPanel(id),
      report: this.#report,
    };
    session.subscribe(redraw);
    keepSaved(this.#game.card.id, session, life.signal);
    this.#round = { session, stage, life, view: this.#game.mount(table) };
    redraw();
    if (!document.activeElement?.closest('.tools, .panel')) this.#focusBoard();
  }

  #unmount(): void {
    const round = this.#round;
    this.#round = undefined;
    round?.life.abort();
    clearTimeout(this.#tick);
  }

  #showPanel(id: string | undefined): void {
    this.#panelId = id;
    this.#drawLayout();
    if (id === undefined) this.#focusBoard();
  }

  #actions({ session, view }: Round<Setup, State, Move>, panelIsOpen: boolean): Action[] {
    const togglePanel = (): void => this.#showPanel(panelIsOpen ? undefined : SETUP_PANEL);
    return [
      { icon: icons.plus, label: text.newGame, run: this.#newGame },
      {
        icon: icons.restart,
        label: text.restart,
        disabled: session.log.entries.length === 0,
        run: this.#restart,
      },
      { icon: icons.undo, label: text.undo, disabled: !session.canUndo, run: () => session.undo() },
      { icon: icons.redo, label: text.redo, disabled: !session.canRedo, run: () => session.redo() },
      ...(view.actions?.() ?? []),
      { icon: icons.options, label: text.options, pressed: panelIsOpen, run: togglePanel },
    ];
  }

  #drawLayout(): void {
    if (this.#round === undefined) return;
    const { session, stage, view } = this.#round;
    const panels = [this.#setupPanel, ...(view.panels?.() ?? [])];
    const openPanel = panels.find(({ id }) => id === this.#panelId);
    const ending = session.phase === 'over' ? [{ label: text.playAgain, run: this.#newGame }] : [];
    const status = view.status();
    render(
      gameLayout({
        title: this.#game.card.title,
        stage,
        status: { ...status, actions: status.actions ?? ending },
        actions: this.#actions(this.#round, openPanel !== undefined),
        panels,
        openPanel,
        showPanel: (id) => this.#showPanel(id),
      }),
      this.#root,
    );
    clearTimeout(this.#tick);
    if (session.running)
      this.#tick = setTimeout(() => this.#drawLayout(), TICK - (session.elapsed % TICK));
  }
}

/** The screen of a game. */
export function gameScreen<Setup, State, Move>(game: GameDefinition<Setup, State, Move>): Screen {
  return (root, signal) => new GameScreen(game, root).open(signal);
}
