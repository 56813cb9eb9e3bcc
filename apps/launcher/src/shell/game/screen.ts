import { render } from 'lit-html';
import type {
  Action,
  GameDefinition,
  Panel,
  Screen,
  Status,
  Table,
  View,
} from '../../kit/contract.js';
import type { Topic } from '../dialog/dialog.js';
import { errorText } from '../../kit/errors.js';
import { listenForFiles } from '../../platform/files.js';
import { text } from '../messages/index.js';
import { hashOf, isCurrent, type Route } from '../../platform/routes.js';
import type { Session } from '../../core/session.js';
import { openOwn } from '../incoming.js';
import { keepSaved } from '../../platform/storage/autosave.js';
import type { Save } from '../../platform/storage/formats.js';
import { Slot } from '../../platform/storage/slot.js';
import { icons } from '../../kit/widgets/icons.js';
import { dismissNotice, notify } from '../../kit/widgets/notice.js';
import { Dealer } from './sessions.js';
import { gameLayout } from './layout.js';
import { SETUP_PANEL, setupPanel } from './setup-panel.js';
import { listenForKeys } from './shortcuts.js';

/** How often the readouts are drawn while the clock runs, in milliseconds. */
const TICK = 250;

/** One game on the screen, from its start until it is replaced or left. */
interface Round<Setup, State, Move> {
  readonly session: Session<Setup, State, Move>;
  readonly stage: HTMLElement;
  readonly view: View;
  readonly life: AbortController;
}

/** Joins a game to the host: it puts each round on the screen, with what stands round the board. */
class GameScreen<Setup, State, Move> {
  readonly #game: GameDefinition<Setup, State, Move>;
  readonly #root: HTMLElement;
  readonly #signal: AbortSignal;
  readonly #dealer: Dealer<Setup, State, Move>;
  readonly #slot: Slot;
  readonly #setupPanel: Panel;
  #round: Round<Setup, State, Move> | undefined;
  #panelId: string | undefined;
  #tick: ReturnType<typeof setTimeout> | undefined;

  constructor(game: GameDefinition<Setup, State, Move>, root: HTMLElement, signal: AbortSignal) {
    this.#game = game;
    this.#root = root;
    this.#signal = signal;
    this.#dealer = new Dealer(game);
    this.#slot = new Slot(game.card.id);
    this.#setupPanel = setupPanel({
      choices: this.#dealer.choices,
      fields: (choices) => game.setupForm.fields(choices),
      start: (choices) => {
        const session = this.#dealer.choose(choices);
        this.#panelId = undefined;
        this.#replace(session);
        this.#focusBoard();
      },
      errorText: (error) => errorText(error, game.errors),
      redraw: () => this.#drawLayout(),
    });
  }

  async open(route: Route): Promise<void> {
    const wanted = await this.#dealer.follow(route).catch(this.#report);
    // An address changes a moment before the page is told, and so before the signal aborts.
    if (this.#signal.aborted || !isCurrent(route)) return;
    // A reload must resume the game, and not open the link a second time.
    history.replaceState(null, '', hashOf({ game: route.game }));
    this.#listen();
    const saved = this.#slot.load((save) => this.#dealer.revive(save));
    const isResumed = !wanted || (wanted.daily !== undefined && wanted.daily === saved?.daily);
    if (isResumed) this.#mount(saved ?? this.#dealer.again());
    else this.#replace(wanted, saved);
  }

  #listen(): void {
    const signal = this.#signal;
    listenForKeys(
      {
        undo: () => this.#round?.session.undo(),
        redo: () => this.#round?.session.redo(),
        newGame: this.#newGame,
        restart: this.#restart,
        help: () => this.#showExtras('help'),
        closePanel: () => this.#showPanel(undefined),
        gameKey: (event) => this.#round?.view.key?.(event) ?? false,
      },
      signal,
    );
    listenForFiles((source) => void this.#openFile(source).catch(this.#report), signal);
    this.#root.addEventListener('click', this.#returnFocus, { signal });
    // Captured, so that this comes before the stale game's clock starts and has it saved.
    addEventListener('visibilitychange', this.#catchUp, { signal, capture: true });
    addEventListener('focus', this.#catchUp, { signal });
    signal.addEventListener('abort', () => this.#unmount(), { once: true });
  }

  async #openFile(source: File | string): Promise<void> {
    if (!(await openOwn(source))) await this.#round?.view.open?.(source);
  }

  readonly #catchUp = (): void => {
    const further = document.hidden ? undefined : this.#slot.playedOnElsewhere();
    if (further) this.#mount(this.#dealer.revive(further));
  };

  readonly #newGame = (): void => this.#replace(this.#dealer.again());

  readonly #restart = (): void => {
    if (this.#round?.session.log.entries.length)
      this.#replace(this.#dealer.retry(this.#round.session));
  };

  readonly #report = (error: unknown): undefined => {
    notify(errorText(error, this.#game.errors), { tone: 'error' });
  };

  /** After a click on a main control, Space and Enter belong to the board again. */
  readonly #returnFocus = ({ detail: clicks, target }: MouseEvent): void => {
    const wasClicked = clicks > 0 && target instanceof Element && target.closest('.tools, .status');
    if (wasClicked || document.activeElement === document.body) this.#focusBoard();
  };

  #focusBoard(): void {
    this.#round?.stage.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** Asks no question first. The last game goes into the history, and can be brought back at once. */
  #replace(session: Session<Setup, State, Move>, last = this.#round?.session): void {
    dismissNotice();
    const { stage, life } = this.#mount(session);
    if (last === undefined || last.id === session.id || last.log.entries.length === 0) return;
    // Without the archive's code, the game simply stays on the shelf.
    import('../../platform/storage/archive.js')
      .then((archive) => archive.sweepShelf())
      .catch(() => undefined);
    if (last.phase === 'over' && !last.canRedo) return;
    const run = (): void => void this.#mount(this.#dealer.open(last.snapshot()));
    const dismiss = notify(text.replaced, { action: { label: text.bringBack, run } });
    // On a phone the notice covers the readouts, which matter from the first move on.
    stage.addEventListener('pointerdown', dismiss, { signal: life.signal });
  }

  #mount(session: Session<Setup, State, Move>): Round<Setup, State, Move> {
    this.#unmount();
    const life = new AbortController();
    const stage = Object.assign(document.createElement('div'), { className: 'stage' });
    const redraw = (): void => {
      if (this.#round?.life !== life) return;
      this.#round.view.draw();
      this.#drawLayout();
    };
    const table: Table<Setup, State, Move> = {
      session,
      stage,
      signal: life.signal,
      begin: (opening) => {
        if (!life.signal.aborted) this.#replace(this.#dealer.open(opening));
      },
      redraw,
      showPanel: (id) => this.#showPanel(id),
      report: this.#report,
    };
    session.subscribe(redraw);
    keepSaved(this.#game.card.id, session, this.#slot, life.signal);
    const round = { session, stage, life, view: this.#game.mount(table) };
    this.#round = round;
    redraw();
    if (!document.activeElement?.closest('.tools, .panel')) this.#focusBoard();
    return round;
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

  #showExtras(topic: Topic): void {
    if (this.#round === undefined) return;
    const { session, life } = this.#round;
    const subject = {
      game: this.#game,
      session,
      board: this.#dealer.boardOf(session),
      reopen: (save: Save) => this.#replace(this.#dealer.revive(save)),
      report: this.#report,
    };
    import('../dialog/dialog.js')
      .then(({ showExtras }) => showExtras(subject, topic, life.signal))
      .catch(this.#report);
  }

  #actions({ session, view }: Round<Setup, State, Move>, panelIsOpen: boolean): Action[] {
    const togglePanel = (): void => this.#showPanel(panelIsOpen ? undefined : SETUP_PANEL);
    const isFresh = session.log.entries.length === 0;
    return [
      { icon: icons.plus, label: text.newGame, run: this.#newGame },
      { icon: icons.restart, label: text.restart, disabled: isFresh, run: this.#restart },
      { icon: icons.undo, label: text.undo, disabled: !session.canUndo, run: () => session.undo() },
      { icon: icons.redo, label: text.redo, disabled: !session.canRedo, run: () => session.redo() },
      ...(view.actions?.() ?? []),
      { icon: icons.options, label: text.options, pressed: panelIsOpen, run: togglePanel },
    ];
  }

  #status({ session, view }: Round<Setup, State, Move>): Status {
    const status = view.status();
    if (session.isFull && session.phase !== 'over') return { ...status, message: text.logFull };
    if (status.actions || session.phase !== 'over') return status;
    if (session.daily && session.result?.won) {
      return {
        ...status,
        actions: [{ label: text.shareResult, run: () => this.#showExtras('daily') }],
      };
    }
    return { ...status, actions: [{ label: text.playAgain, run: this.#newGame }] };
  }

  #drawLayout(): void {
    const round = this.#round;
    if (round === undefined) return;
    const { session, stage, view } = round;
    const panels = [this.#setupPanel, ...(view.panels?.() ?? [])];
    const openPanel = panels.find(({ id }) => id === this.#panelId);
    render(
      gameLayout({
        title: this.#game.card.title,
        isDaily: session.daily !== undefined,
        stage,
        status: this.#status(round),
        actions: this.#actions(round, openPanel !== undefined),
        panels,
        openPanel,
        showPanel: (id) => this.#showPanel(id),
        showExtras: (topic) => this.#showExtras(topic),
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
  return (root, signal, route) => void new GameScreen(game, root, signal).open(route);
}
