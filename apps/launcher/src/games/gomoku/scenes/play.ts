import type { Move } from '@grid-games/gomoku';
import type { Point } from '@grid-games/grid-core';
import {
  computed,
  icon,
  icons,
  kitText,
  runKey,
  START,
  stepByKey,
  watch,
  withWayBack,
  type Action,
  type Readout,
  type ShowPanel,
  type Status,
  type Steps,
  type TakenSeat,
} from '../../../kit/index.js';
import type { Aiming } from '../board/aiming.js';
import { drawAnnotation, drawCandidates, drawThreats } from '../board/coach-marks.js';
import type { ViewModel } from '../board/drawing.js';
import { drawAim, drawForbidden, drawStudyMarks } from '../board/marks.js';
import { text } from '../messages/index.js';
import { markSolved } from '../model/puzzles.js';
import { statedResult } from '../model/record.js';
import { isComputersTurn, ownColour } from '../model/rules.js';
import { settings } from '../model/settings.js';
import { isFree, knownStep } from '../model/steps.js';
import { Clocks } from './clocks.js';
import type { Coach } from './coach.js';
import { seatComputer } from './computer.js';
import type { LinkGame } from './link-game.js';
import { aimMessage, choiceStatus, statedStatus, turnMessage } from './play-status.js';
import { puzzleRemark } from './puzzle-status.js';
import { playerReadouts } from './readouts.js';
import { threatSentence } from './reasons.js';
import { resultStatus, type ResultParts } from './result.js';
import { STUDY_PANEL, type GomokuScene } from './scene.js';

const threatIcon = icon('M4 20 20 4M8 16h.01M12 12h.01M16 8h.01M6 13l5 5M13 6l5 5');
const drawIcon = icon('M6 9.5h12M6 14.5h12');

interface Parts extends ResultParts {
  readonly coach: Coach;
  readonly linkGame?: LinkGame;
  readonly aiming: Aiming;
  readonly highlights?: () => readonly Point[];
  readonly showPanel: ShowPanel;
}

/** The game itself, at whichever of its positions the timeline shows. */
export class PlayScene implements GomokuScene {
  readonly #parts: Parts;
  readonly #computer: TakenSeat;
  readonly #clocks: Clocks;
  readonly #marks = computed(() => {
    const { session, timeline, guide } = this.#parts;
    const forbidden = settings.values.forbiddenPoints ? drawForbidden(timeline.state) : undefined;
    return [drawThreats(guide.threats), drawStudyMarks(session, timeline.node), forbidden];
  });
  /** What the coach has to say of the position. */
  readonly #remark = computed(() => {
    const { session, timeline, coach, guide } = this.#parts;
    const { state, node } = timeline;
    const { puzzle } = session.setup;
    const said = guide.warning ?? coach.remarks.current;
    if (said || !puzzle || !coach.offersHint) return said;
    return puzzleRemark(state, puzzle, session.log.entries[node]?.move);
  });
  readonly #result = computed(() => resultStatus(this.#parts));
  /** A hint that was asked for by key takes the cursor to its point. */
  #cursorFollowsHint = false;

  constructor(parts: Parts, lifetime: AbortSignal) {
    const { session, timeline, coach, aiming } = parts;
    const { puzzle } = session.setup;
    this.#parts = parts;
    this.#clocks = new Clocks(session, timeline, lifetime);
    this.#computer = seatComputer(session, this.#clocks, lifetime);
    session.on('finished', (score) => puzzle && score?.won && markSolved(puzzle.id));
    watch(
      () => timeline.node,
      () => aiming.forgetTouch(),
      lifetime,
    );
    watch(
      () => coach.remarks.current?.better,
      (at) => at && this.#cursorFollowsHint && aiming.moveCursor(at),
      lifetime,
    );
  }

  /** Undo and Redo move the game itself only from where it stands. */
  get steps(): Steps | undefined {
    const { timeline, linkGame } = this.#parts;
    // A game by link that is over can only be looked back through.
    return timeline.isLookingBack ? timeline : linkGame && (linkGame.steps ?? timeline);
  }

  /** With no time limit, a game is judged by its moves. */
  get canPause(): boolean {
    return this.#parts.session.isTimed;
  }

  view(): ViewModel {
    const { timeline, coach, aiming, highlights } = this.#parts;
    const { result, progress = result } = coach.analysis.value;
    const overlay = [
      this.#marks.value,
      progress && drawCandidates(progress),
      aiming.aim && drawAim(timeline.state, aiming.aim, this.#awaitsStone()),
      drawAnnotation(timeline.state, this.#remark.value ?? { own: highlights?.() }),
    ];
    return { game: timeline.state, overlay };
  }

  readouts(): Readout[] {
    return playerReadouts(this.#parts.session, this.#parts.timeline, this.#clocks);
  }

  status(): Status {
    const { timeline, linkGame } = this.#parts;
    const said = this.#positionStatus();
    const status = { ...said, aside: said.aside ?? this.#clocks.stoppedNote };
    if (!timeline.isLookingBack) return linkGame?.status(status) ?? status;
    // The result card is for the game itself.
    return withWayBack({ ...status, headline: undefined }, () => timeline.backToGame());
  }

  prompt(): string | undefined {
    const { timeline, guide, aiming } = this.#parts;
    return guide.warning?.sentence ?? (aiming.aim && aimMessage(timeline.state, aiming.aim));
  }

  /** A hint while there is a game to help with, and its review afterward. */
  actions(): Action[] {
    const { timeline, coach, showPanel } = this.#parts;
    if (!coach.isAllowed) return [];
    const review = (): void => {
      coach.startReview();
      showPanel(STUDY_PANEL);
    };
    return [
      timeline.state.status === 'playing'
        ? this.#hintAction()
        : { icon: icons.review, label: kitText.review, run: review },
    ];
  }

  moreActions(): Action[] {
    const { session, timeline, coach, guide, linkGame } = this.#parts;
    const { state: game, setup, phase } = session;
    const isOpening = game.swap2 !== undefined && game.swap2.phase !== 'done';
    // Resigning is also how an invitation is called off.
    const isUnderWay = linkGame ? !session.ending : phase === 'playing' && !isOpening;
    if (setup.about || !isUnderWay || timeline.isLookingBack) return [];
    const colour = ownColour(game, setup) ?? game.toMove;
    const resign = (): void => this.#play({ type: 'resign', colour });
    const draw = {
      label: text.agreeDraw,
      disabled: !!setup.computer,
      run: () => this.#play({ type: 'draw' }),
    };
    const label = guide.isOn ? text.hideThreats : text.showThreats;
    return [
      {
        icon: threatIcon,
        label,
        disabled: !coach.isAllowed,
        run: () => guide.switchTo(!guide.isOn),
      },
      { icon: icons.flag, label: text.resign(colour), run: resign },
      { icon: drawIcon, ...(linkGame?.drawOffer ?? draw) },
    ];
  }

  key(event: KeyboardEvent): boolean {
    const { timeline, coach } = this.#parts;
    return (
      stepByKey(event, timeline) ||
      runKey(event, {
        h: () => this.#askForHint(true),
        e: () => coach.toggleAnalysis(),
      })
    );
  }

  dismiss(): boolean {
    const { timeline, coach } = this.#parts;
    const { isLookingBack } = timeline;
    if (coach.remarks.dismiss()) return true;
    timeline.backToGame();
    return isLookingBack;
  }

  place(at: Point): void {
    const { timeline, guide } = this.#parts;
    // The status line already says why a point under the aim is forbidden.
    if (this.#awaitsStone() && isFree(timeline.state, at) && guide.allows(at)) this.#play(at);
  }

  #play(move: Move): void {
    const { session, timeline, coach, aiming } = this.#parts;
    // A game by link has no variations while it lasts.
    if (timeline.isLookingBack && !coach.isAllowed) return;
    if (this.#clocks.callTime()) return;
    // A lesson may refuse the move, and its answer must not stay behind "Tap again".
    aiming.forgetTouch();
    session.play(knownStep(session.log, timeline.node, { move }), timeline.node);
  }

  #hintAction(): Action {
    const run = (): void => this.#askForHint(false);
    return { icon: icons.hint, label: kitText.hint, disabled: !this.#parts.coach.offersHint, run };
  }

  #askForHint(byKey: boolean): void {
    const { coach, guide, aiming } = this.#parts;
    guide.dropWarning();
    aiming.forgetTouch();
    const known = coach.remarks.current?.better;
    this.#cursorFollowsHint = byKey;
    if (known && byKey) aiming.moveCursor(known);
    coach.askForHint();
  }

  /** Having gone back, the player may also make the computer's move. */
  #awaitsStone(): boolean {
    const { session, coach, timeline } = this.#parts;
    const { state, isLookingBack } = timeline;
    const isOpen = coach.isAllowed
      ? coach.offersHint || (isLookingBack && state.status === 'playing')
      : !isLookingBack && session.waitsFor === 'move';
    return isOpen && !state.swap2?.choices.length;
  }

  #positionStatus(): Status {
    const { session, timeline, coach, guide } = this.#parts;
    const { setup, log } = session;
    const { state: game, node, isLookingBack } = timeline;
    const latest = node === START ? undefined : log.entry(node).move;
    const takeBack = { label: text.takeBack, run: () => session.undo() };
    if (game.status !== 'playing') return this.#result.value;
    if (isComputersTurn(game, setup)) {
      if (this.#computer.isThinking && !isLookingBack) return { message: text.thinking };
      const run = (): void => (isLookingBack ? session.goTo(node) : this.#computer.askAgain());
      const message =
        this.prompt() ?? (this.#awaitsStone() ? text.moveForComputer : text.computersTurn);
      return { message, actions: [{ label: text.letComputerMove, run }] };
    }
    const [remark, prompt, warned] = [this.#remark.value, this.prompt(), guide.warning?.played];
    if (game.swap2?.choices.length)
      return choiceStatus(game.swap2, setup, remark?.sentence, (move) => this.#play(move));
    if (prompt !== undefined)
      return {
        message: prompt,
        actions: warned && [{ label: text.playAnyway, run: () => this.#play(warned) }],
      };
    if (remark && coach.remarks.current)
      return { message: remark.sentence, actions: coach.remarks.actions() };
    const stated = statedResult(session, node);
    if (stated) return statedStatus(stated);
    if (remark === undefined) {
      const aside = guide.isOn ? threatSentence(game) : undefined;
      return { message: turnMessage(game, setup, latest), aside };
    }
    const hasSlipped = (latest?.winKept === false || !!latest?.refutation) && !isLookingBack;
    return { message: remark.sentence, ...(hasSlipped && { tone: 'loss', actions: [takeBack] }) };
  }
}
