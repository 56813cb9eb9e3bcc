import { formatPoint, play, type Game } from '@grid-games/gomoku';
import type { Point } from '@grid-games/grid-core';
import {
  computed,
  kitText,
  onEnd,
  Playback,
  signal,
  stepByKey,
  watch,
  type Scenes,
} from '../../../kit/index.js';
import type { Board } from '../board/board.js';
import { drawAnnotation } from '../board/coach-marks.js';
import { text } from '../messages/index.js';
import { draftOf } from '../model/draft.js';
import { gameOf } from '../model/editing.js';
import type { GomokuSession, GomokuTimeline } from '../model/rules.js';
import { forcedStone } from '../model/steps.js';
import type { Coach } from './coach.js';
import type { ReviewedMove } from './line-review.js';
import { momentScene } from './moment.js';
import type { Remark } from './reasons.js';
import type { GomokuScene } from './scene.js';

/** How fast a line is played out, in stones a second. */
const SPEED = 1.8;

/** Something for the board to show in place of the game. */
export interface Preview extends Remark {
  /** The node of the log whose position it starts from. */
  readonly node: number;
  /** Stones to play out from there. */
  readonly line?: readonly Point[];
}

function playOut(game: Game, line: readonly Point[]): Game {
  return line.reduce(
    (last, at) => (last.status === 'playing' ? play(last, forcedStone(last, at)) : last),
    game,
  );
}

interface Parts {
  readonly session: GomokuSession;
  readonly timeline: GomokuTimeline;
  readonly coach: Coach;
  readonly board: Board;
  readonly scenes: Scenes<GomokuScene>;
}

/** Shows the coach's lines, corrections and tasks without touching the log. */
export class Previews {
  readonly #parts: Parts;
  readonly #play: GomokuScene;
  readonly #node = signal<number>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#play = parts.scenes.current;
  }

  /** The node whose position is on the board, in a preview or not. */
  get node(): number {
    return this.#node.value ?? this.#parts.timeline.node;
  }

  show(preview: Preview): void {
    this.#showAt(preview.node, (lifetime) => this.#sceneOf(preview, lifetime));
  }

  /** Plays a forced win out, stone by stone. */
  showWin(node: number, line: readonly Point[]): void {
    const names = line.map((at) => formatPoint(at, this.#parts.session.setup.size));
    this.show({ node, line, sentence: text.winningLine(names.join(' ')) });
  }

  ask(moment: ReviewedMove): void {
    const { session, coach, board } = this.#parts;
    const { node, mistake } = moment;
    const { missedWin } = mistake;
    const next = coach.review.value.result?.moments.find(
      (other) => other.mistake.index > mistake.index,
    );
    const further = next
      ? { label: kitText.next, run: () => this.ask(next) }
      : { label: text.playFromHere, run: () => this.tryAgainFrom(node) };
    const onward = missedWin
      ? { label: text.playOut, run: () => this.showWin(node, missedWin) }
      : further;
    const parts = { game: session.stateAt(node), coach, aiming: board.aiming, onward };
    this.#showAt(node, (lifetime) => momentScene(parts, moment, lifetime));
  }

  /** Takes the game up again at a node. The old line stays, as a variation. */
  tryAgainFrom(node: number): void {
    this.#parts.session.goTo(node);
    this.#parts.board.viewport.focus();
  }

  /** The scene gives way when the player steps through the game. */
  #showAt(node: number, create: (lifetime: AbortSignal) => Omit<GomokuScene, 'readouts'>): void {
    const { scenes, timeline } = this.#parts;
    const shownNode = timeline.node;
    const lifetime = scenes.show((life) => ({
      ...create(life),
      readouts: () => this.#play.readouts(),
    }));
    this.#node.value = node;
    onEnd(lifetime, () => (this.#node.value = undefined));
    watch(
      () => timeline.node !== shownNode,
      (hasMoved) => hasMoved && scenes.backToGame(),
      lifetime,
    );
  }

  #sceneOf(preview: Preview, lifetime: AbortSignal): Omit<GomokuScene, 'readouts'> {
    const { session, timeline, scenes } = this.#parts;
    const { node, sentence: message, line } = preview;
    const from = session.stateAt(node);
    // A line's stones are numbered from 1, so those before it lose their history.
    const first = line ? gameOf(draftOf(from)) : from;
    const playback = new Playback({ length: line?.length ?? 0, speed: () => SPEED }, lifetime);
    const stones = computed(() => playback.step);
    const game = computed(() => playOut(first, line?.slice(0, stones.value) ?? []));
    const canTry = node !== session.log.cursor && from.status === 'playing';
    const actions = canTry ? [{ label: text.tryAgain, run: () => this.tryAgainFrom(node) }] : [];
    const steps = line ? playback : timeline;
    playback.autoplay();
    return {
      view: () => ({
        game: game.value,
        overlay: line ? undefined : drawAnnotation(game.value, preview),
        ...(line && { moveNumbers: true }),
      }),
      status: () => ({ message, actions }),
      // A hint would be about a position that is not in sight.
      actions: () => [],
      steps,
      key: (event) => stepByKey(event, steps),
      place: () => scenes.backToGame(),
    };
  }
}
