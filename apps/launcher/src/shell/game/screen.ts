import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { childOf, onEnd, watch } from '../../core/lifetime.js';
import type { AnySession } from '../../core/session.js';
import type { Score } from '../../core/snapshot.js';
import type { GameCard, GameDefinition, Panel, SharedBoard } from '../../kit/contract.js';
import { wordErrors } from '../../kit/errors.js';
import { dismissNotice } from '../../kit/widgets/notice.js';
import { createElement } from '../../platform/dom.js';
import { isEmbedded, tellParent } from '../../platform/embedding.js';
import { refuseForeign } from '../../platform/file-kind.js';
import { listenForFiles } from '../../platform/files.js';
import { hashOf, isCurrent, type Route } from '../../platform/routes.js';
import { vibrate } from '../../platform/sound.js';
import { keepSaved, saveOf } from '../../platform/storage/autosave.js';
import type { Save } from '../../platform/storage/formats.js';
import { followScores } from '../../platform/storage/scores.js';
import { returnToSlot } from '../../platform/storage/shelf.js';
import { Slot } from '../../platform/storage/slot.js';
import { showBoardTheme } from '../../platform/theme.js';
import { openOwn } from '../backups.js';
import { text } from '../messages/index.js';
import { calendarPanel } from '../progress/calendar.js';
import { learnPanel } from '../progress/learn-panel.js';
import { boardThemeOf } from '../round/board-theme.js';
import type { Commands, Topic } from '../round/commands.js';
import { canRestart } from '../round/controls.js';
import type { Round } from '../round/round.js';
import { drawLayout } from './layout.js';
import { pauseBehindPages, runInOneWindow } from './pausing.js';
import { Sessions, sessionToShow, spoils } from './sessions.js';
import { takeKey } from './shortcuts.js';

const LOSS_VIBRATION = [60, 40, 140];

/** Joins a game to the shell: it puts each round on the screen, and takes its keys and files. */
export class GameScreen {
  readonly #card: GameCard;
  readonly #game: GameDefinition;
  readonly #root: HTMLElement;
  readonly #lifetime: AbortSignal;
  readonly #sessions: Sessions;
  readonly #slot: Slot;
  readonly #scores: ReadonlySignal<readonly Score[]>;
  /** The tabs that the shell makes, which come before the game's own. */
  readonly #panels: readonly Panel[];
  readonly #report: (error: unknown) => void;
  readonly #panelId = signal<string>();
  #round: (Round & { readonly life: AbortController }) | undefined;
  /** The session that is being made to replace the round's. A later one takes its place. */
  #coming: Promise<AnySession> | undefined;

  readonly #commands: Commands = {
    newGame: () => this.#round && void this.#start(this.#sessions.after(this.#round.session)),
    restart: () => {
      const session = this.#round?.session;
      if (session && canRestart(session)) void this.#start(this.#sessions.retry(session));
    },
    startPreset: (preset) => void this.#start(this.#sessions.preset(preset)),
    startChoices: (choices) => this.#replace(this.#sessions.choose(choices)),
    reopen: (save) => void this.#start(this.#sessions.revive(save)),
    showPanel: (id) => {
      const route = { game: this.#card.id, kind: id };
      // A frame's steps would go into the history of the page that holds it.
      if (!isCurrent(route) && !this.#lifetime.aborted)
        history[isEmbedded() ? 'replaceState' : 'pushState'](null, '', hashOf(route));
      this.#panelId.value = id;
      if (id === undefined) this.#focusBoard();
    },
    showDialog: (topic) => void this.#showDialog(topic).catch(this.#report),
  };

  constructor(card: GameCard, game: GameDefinition, root: HTMLElement, lifetime: AbortSignal) {
    this.#card = card;
    this.#game = game;
    this.#root = root;
    this.#lifetime = lifetime;
    this.#report = wordErrors({ ...text.errors, ...game.errors }).report;
    this.#sessions = new Sessions(card, game, lifetime);
    this.#slot = new Slot(card.id);
    this.#scores = followScores(card.id, lifetime);
    this.#panels = [
      calendarPanel(card, this.#scores, lifetime),
      ...(game.course ? [learnPanel(card, game.course, this.#report)] : []),
    ];
    onEnd(lifetime, () => returnToSlot(card.id));
    showBoardTheme(boardThemeOf(card, game).current, lifetime);
  }

  /** Opens what an address names, and then any file that was dropped on home. */
  async open(route: Route, source?: File | string): Promise<void> {
    const wanted = await this.#sessions.follow(route).catch(this.#report);
    const saved = await this.#slot.load((save) => this.#sessions.revive(save));
    const session = sessionToShow(wanted || undefined, saved) ?? (await this.#sessions.again());
    // An address changes a moment before the page is told, and so before the lifetime ends.
    if (this.#lifetime.aborted || !isCurrent(route)) return;
    this.#listen();
    if (saved && spoils(session, saved)) {
      saved.markAssisted();
      void this.#slot.write(saveOf(this.#card.id, saved));
    }
    this.#mount(session, saved);
    // A reload must resume the game, and not open the link a second time.
    if (!this.showTab(route)) history.replaceState(null, '', hashOf({ game: route.game }));
    if (source) this.#openFile(source);
  }

  /** Goes to the tab that an address names, if it names one of this game's. */
  showTab({ game, kind }: Route): boolean {
    if (this.#round === undefined || game !== this.#card.id) return false;
    const { view, panels } = this.#round;
    if (kind !== undefined && !panels.some(({ id }) => id === kind)) return false;
    // A scene belongs to the game's own tabs.
    if (!view.panels?.some(({ id }) => id === kind)) view.scenes.backToGame();
    this.#panelId.value = kind;
    return true;
  }

  #listen(): void {
    const options = { signal: this.#lifetime };
    const catchUp = (): void => void this.#catchUp().catch(this.#report);
    addEventListener('keydown', (event) => this.#round && takeKey(event, this.#round), options);
    listenForFiles((source) => this.#openFile(source), this.#lifetime);
    // Captured, so that this comes before the stale game's clock starts and has it saved.
    addEventListener('visibilitychange', catchUp, { ...options, capture: true });
    addEventListener('focus', catchUp, options);
    addEventListener('storage', () => this.#followOtherTab(catchUp), options);
  }

  /** A friend's link opens in a new tab, and this one must not take a second move for the same turn. */
  #followOtherTab(catchUp: () => void): void {
    const session = this.#round?.session;
    if (session?.waitsFor) catchUp();
    else if (session) this.#sessions.absorbLocal(session);
  }

  #openFile(source: File | string): void {
    const open = async (): Promise<void> => {
      if (await openOwn(source)) return;
      await refuseForeign(source, this.#game.opensPictures ? ['picture'] : []);
      await this.#round?.view.open?.(source);
    };
    dismissNotice();
    open().catch(this.#report);
  }

  async #catchUp(): Promise<void> {
    const round = this.#round;
    const further = round && !document.hidden && (await this.#sessions.catchUp(round.session));
    if (further && !round.lifetime.aborted) this.#mount(further);
  }

  #focusBoard(): void {
    this.#round?.view.viewport.focus();
  }

  /** Says whether the session is now on screen. Throws, and keeps the round, if it cannot be made. */
  async #replace(coming: Promise<AnySession>): Promise<boolean> {
    this.#coming = coming;
    const session = await coming;
    if (this.#coming !== coming || this.#lifetime.aborted) return false;
    const last = this.#round?.session;
    if (last && spoils(session, last)) last.markAssisted();
    dismissNotice();
    this.#mount(session, last);
    return true;
  }

  #start(coming: Promise<AnySession>): Promise<boolean> {
    return this.#replace(coming).catch((error: unknown) => {
      this.#report(error);
      return false;
    });
  }

  /** No question comes first. The last game goes into the history, and can be brought back at once. */
  #saveToOffer(last: AnySession | undefined, session: AnySession): Save | undefined {
    if (last === undefined || last.id === session.id || last.log.entries.length === 0) return;
    return last.phase === 'over' && !last.canRedo ? undefined : saveOf(this.#card.id, last);
  }

  #mount(session: AnySession, last?: AnySession): void {
    this.#round?.life.abort();
    const life = childOf(this.#lifetime);
    const [card, game, commands, lifetime] = [this.#card, this.#game, this.#commands, life.signal];
    const { waiting } = this.#slot;
    keepSaved(card.id, session, this.#slot, lifetime);
    const view = game.mount({
      session,
      stage: createElement('div', { className: 'stage' }),
      lifetime,
      startGame: async (initial) => !lifetime.aborted && this.#start(this.#sessions.open(initial)),
      findGames: (prefix) => this.#sessions.find(prefix),
      showPanel: commands.showPanel,
      showSetup: () => commands.showDialog('setup'),
      openFile: (source) => this.#openFile(source),
      share: (board) => void this.#share(board).catch(this.#report),
      send: (how) => void this.#send(how).catch(this.#report),
    });
    const panels = [...this.#panels, ...(view.panels ?? [])];
    const openPanel = computed(() => panels.find(({ id }) => id === this.#panelId.value));
    const replaced =
      this.#saveToOffer(last, session) ?? (waiting?.id === session.id ? undefined : waiting);
    const scores = this.#scores;
    const round = {
      card,
      game,
      session,
      view,
      panels,
      openPanel,
      replaced,
      scores,
      commands,
      lifetime,
    };
    this.#round = { ...round, life };
    // On a phone, a page would hide the new board.
    if (openPanel.value?.isPage) commands.showPanel(undefined);
    runInOneWindow(round);
    pauseBehindPages(round);
    drawLayout(round, this.#root);
    session.on('finished', (score) => this.#tellEnding(session, score), lifetime);
    watch(
      () => view.scenes.current,
      (scene) => scene.takesKeys && this.#focusBoard(),
      lifetime,
    );
    if (!document.activeElement?.closest('.panel')) this.#focusBoard();
  }

  #tellEnding(session: AnySession, score: Score | undefined): void {
    if (score && !score.won && !score.drawn) vibrate(...LOSS_VIBRATION);
    tellParent(this.#card.id, session.result, session.timeAt(session.log.cursor), session.assisted);
  }

  async #send(how: 'now' | 'dialog' | 'draw'): Promise<void> {
    const round = this.#round;
    const { sendAtOnce } = await import('../friends/send.js');
    if (!round || (how === 'now' && (await sendAtOnce(round)))) return;
    await this.#showDialog(how === 'draw' ? 'draw' : 'send');
  }

  async #share(board: SharedBoard): Promise<void> {
    const { showBoardLink } = await import('../dialog/dialog.js');
    if (this.#round) await showBoardLink(board, this.#round);
  }

  async #showDialog(topic: Topic): Promise<void> {
    const { showDialog } = await import('../dialog/dialog.js');
    const { state, setup, waitsFor } = this.#round?.session ?? {};
    // A board must be the same for its sender as for the friend.
    const settled = topic === 'share' && this.#game.rules.settle?.(state, setup);
    if (settled) await this.#start(this.#sessions.open({ setup: settled }));
    const shown = topic === 'share' && waitsFor ? 'send' : topic;
    if (this.#round) await showDialog(shown, this.#round, this.#sessions.choices);
  }
}
