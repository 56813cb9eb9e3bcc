import { signal, type Signal } from '@preact/signals-core';
import { render } from 'lit-html';
import { dependOn } from '../../core/depend-on.js';
import { after, childOf, watch } from '../../core/lifetime.js';
import type { AnySession } from '../../core/session.js';
import type { GameCard, GameDefinition, Panel, View } from '../../kit/contract.js';
import { wordErrors } from '../../kit/errors.js';
import type { Choices } from '../../kit/setup-form.js';
import { dismissNotice, notify } from '../../kit/widgets/notice.js';
import { createElement } from '../../platform/dom.js';
import { listenForFiles } from '../../platform/files.js';
import { draw } from '../../platform/frames.js';
import { hashOf, isCurrent, type Route } from '../../platform/routes.js';
import { keepSaved, saveOf } from '../../platform/storage/autosave.js';
import type { Save } from '../../platform/storage/formats.js';
import { Slot } from '../../platform/storage/slot.js';
import { openOwn } from '../backups.js';
import type { Topic } from '../dialog/subject.js';
import { text } from '../messages/index.js';
import { mainRow, statusOf, type Commands } from './controls.js';
import { gameLayout } from './layout.js';
import { Sessions, sessionToShow, spoils } from './sessions.js';
import { setupPanel } from './setup-panel.js';
import { takeKey } from './shortcuts.js';

/** How often the readouts are drawn while the clock runs, in milliseconds. */
const TICK = 250;

/** One game on the screen, from its start until it is replaced or left. */
interface Round {
  readonly session: AnySession;
  readonly stage: HTMLElement;
  readonly view: View;
  readonly life: AbortController;
}

/** Joins a game to the shell: it puts each round on the screen, with what stands round the board. */
export class GameScreen {
  readonly #card: GameCard;
  readonly #game: GameDefinition;
  readonly #root: HTMLElement;
  readonly #lifetime: AbortSignal;
  readonly #sessions: Sessions;
  readonly #slot: Slot;
  readonly #draft: Signal<Choices>;
  readonly #report: (error: unknown) => void;
  readonly #setupPanel: Panel;
  readonly #panelId = signal<string>();
  readonly #ticks = signal(0);
  #round: Round | undefined;
  /** The session that is being made to replace the round's. A later one takes its place. */
  #coming: Promise<AnySession> | undefined;

  readonly #commands: Commands = {
    newGame: () => void this.#start(this.#sessions.again()),
    restart: () => {
      const session = this.#round?.session;
      if (session?.log.entries.length) void this.#start(this.#sessions.retry(session));
    },
    showPanel: (id) => {
      this.#panelId.value = id;
      if (id === undefined) this.#focusBoard();
    },
    showDialog: (topic) => void this.#showDialog(topic).catch(this.#report),
  };

  constructor(card: GameCard, game: GameDefinition, root: HTMLElement, lifetime: AbortSignal) {
    const { errorText, report } = wordErrors({ ...text.errors, ...game.errors });
    this.#card = card;
    this.#game = game;
    this.#root = root;
    this.#lifetime = lifetime;
    this.#report = report;
    this.#sessions = new Sessions(card.id, game, lifetime);
    this.#slot = new Slot(card.id);
    this.#draft = signal(this.#sessions.choices);
    this.#setupPanel = setupPanel({
      draft: this.#draft,
      fields: (choices) => game.setupForm.fields(choices),
      start: async (choices) => {
        if (await this.#replace(this.#sessions.choose(choices)))
          this.#commands.showPanel(undefined);
      },
      errorText,
    });
  }

  async open(route: Route): Promise<void> {
    const wanted = await this.#sessions.follow(route).catch(this.#report);
    const saved = await this.#slot.load((save) => this.#sessions.revive(save));
    const session = sessionToShow(wanted || undefined, saved) ?? (await this.#sessions.again());
    // An address changes a moment before the page is told, and so before the lifetime ends.
    if (this.#lifetime.aborted || !isCurrent(route)) return;
    // A reload must resume the game, and not open the link a second time.
    history.replaceState(null, '', hashOf({ game: route.game }));
    this.#listen();
    if (saved && spoils(session, saved)) {
      saved.markAssisted();
      void this.#slot.write(saveOf(this.#card.id, saved));
    }
    this.#offerBack(saved, this.#mount(session));
  }

  #listen(): void {
    const options = { signal: this.#lifetime };
    const openSource = async (source: File | string): Promise<void> => {
      dismissNotice();
      if (!(await openOwn(source))) await this.#round?.view.open?.(source);
    };
    const catchUp = (): void => void this.#catchUp().catch(this.#report);
    addEventListener('keydown', (event) => this.#takeKey(event), options);
    listenForFiles((source) => void openSource(source).catch(this.#report), this.#lifetime);
    this.#root.addEventListener('click', (event) => this.#returnFocus(event), options);
    // Captured, so that this comes before the stale game's clock starts and has it saved.
    addEventListener('visibilitychange', catchUp, { ...options, capture: true });
    addEventListener('focus', catchUp, options);
    addEventListener(
      'storage',
      () => this.#round && this.#sessions.absorbLocal(this.#round.session),
      options,
    );
  }

  #takeKey(event: KeyboardEvent): void {
    if (this.#round === undefined) return;
    const { view } = this.#round;
    const escape = (): void => {
      if (this.#panelId.value === undefined) view.scenes.backToGame();
      this.#commands.showPanel(undefined);
    };
    takeKey(event, {
      ...this.#commands,
      escape,
      undo: () => view.scenes.history.undo(),
      redo: () => view.scenes.history.redo(),
      gameKey: () => !!(view.scenes.current.key?.(event) || view.key?.(event)),
    });
  }

  async #catchUp(): Promise<void> {
    const round = this.#round;
    const further = round && !document.hidden && (await this.#sessions.catchUp(round.session));
    if (further && !round.life.signal.aborted) this.#mount(further);
  }

  /** After a click on a main control, Space and Enter belong to the board again. */
  #returnFocus({ detail: clicks, target }: MouseEvent): void {
    const wasClicked = clicks > 0 && target instanceof Element && target.closest('.tools, .status');
    if (wasClicked || document.activeElement === document.body) this.#focusBoard();
  }

  #focusBoard(): void {
    this.#round?.stage.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
  }

  /** Says whether the session is now on screen. Throws, and keeps the round, if it cannot be made. */
  async #replace(coming: Promise<AnySession>): Promise<boolean> {
    this.#coming = coming;
    const session = await coming;
    if (this.#coming !== coming || this.#lifetime.aborted) return false;
    const last = this.#round?.session;
    if (last && spoils(session, last)) last.markAssisted();
    dismissNotice();
    this.#offerBack(last, this.#mount(session));
    return true;
  }

  #start(coming: Promise<AnySession>): Promise<boolean> {
    return this.#replace(coming).catch((error: unknown) => {
      this.#report(error);
      return false;
    });
  }

  /** No question comes first. The last game goes into the history, and can be brought back at once. */
  #offerBack(last: AnySession | undefined, { session, stage, life }: Round): void {
    if (last === undefined || last.id === session.id || last.log.entries.length === 0) return;

    if (last.phase === 'over' && !last.canRedo) return;
    const run = (): Promise<boolean> =>
      this.#start(this.#sessions.revive(saveOf(this.#card.id, last)));
    const dismiss = notify(text.replaced, { action: { label: text.bringBack, run } });
    // On a phone the notice covers the readouts, which matter from the first move on.
    stage.addEventListener('pointerdown', dismiss, { signal: life.signal });
  }

  #mount(session: AnySession): Round {
    this.#round?.life.abort();
    const life = childOf(this.#lifetime);
    const { signal: lifetime } = life;
    const stage = createElement('div', { className: 'stage' });
    keepSaved(this.#card.id, session, this.#slot, lifetime);
    const view = this.#game.mount({
      session,
      stage,
      lifetime,
      startGame: async (initial, choices) => {
        if (lifetime.aborted) return false;
        if (choices) this.#draft.value = this.#sessions.remember(choices);
        return this.#start(this.#sessions.open(initial));
      },
      findGames: (prefix) => this.#sessions.find(prefix),
      showPanel: this.#commands.showPanel,
    });
    const round = { session, stage, life, view };
    this.#round = round;
    draw(() => this.#draw(round), lifetime);
    watch(
      () => session.running && [this.#ticks.value],
      (runs, running) => {
        if (runs) after(TICK - (session.elapsed % TICK), () => this.#ticks.value++, running);
      },
      lifetime,
    );

    watch(
      () => view.scenes.current,
      (scene) => scene.takesKeys && this.#focusBoard(),
      lifetime,
    );
    if (!document.activeElement?.closest('.tools, .panel')) this.#focusBoard();
    return round;
  }

  async #showDialog(topic: Topic): Promise<void> {
    if (this.#round === undefined) return;
    const { session, life } = this.#round;
    const reopen = (save: Save): void => void this.#start(this.#sessions.revive(save));
    const { showDialog } = await import('../dialog/dialog.js');
    await showDialog({ card: this.#card, game: this.#game, session, reopen }, topic, life.signal);
  }

  #draw({ session, stage, view }: Round): void {
    const { scenes } = view;
    const panels = [this.#setupPanel, ...(view.panels?.() ?? [])];
    const openPanel = panels.find(({ id }) => id === this.#panelId.value);
    const hadFocus = this.#root.contains(document.activeElement);
    render(
      gameLayout({
        title: this.#card.title,
        isDaily: session.daily !== undefined,
        stage,
        readouts: dependOn(this.#ticks, scenes.current.readouts()),
        status: statusOf(session, scenes, this.#commands),
        actions: mainRow(session, scenes, this.#commands, openPanel !== undefined),
        panels,
        openPanel,
        commands: this.#commands,
      }),
      this.#root,
    );
    // The control that had the focus is gone.
    if (hadFocus && document.activeElement === document.body) this.#focusBoard();
  }
}
