import { Scenes, signal, type ShowPanel, type StartGame } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import type { AnySetup } from '../model/shaped-setup.js';
import type { WallQuestion } from '../model/wall-question.js';
import type { Opening } from './opening.js';
import type { PlayScene } from './play.js';
import { FILES_PANEL, waitingOn, type MazeScene, type WalkSession } from './scene.js';
import type { Show } from './shows.js';
import { WatchScene } from './watch.js';

interface Context<Place> {
  readonly session: WalkSession<Place>;
  readonly lifetime: AbortSignal;
  readonly showPanel: ShowPanel;
  readonly startGame: StartGame<never, never>;
}

/** The ways from one scene to another. */
export class MazeScenes<Place, Play extends PlayScene<Place> = PlayScene<Place>> extends Scenes<
  MazeScene<Place>
> {
  readonly play: Play;
  /** The Files tab asks it, until it is answered or another file is opened. */
  readonly wallQuestion = signal<WallQuestion>();
  readonly showPanel: ShowPanel;
  /** Starts a maze that the player may know, and that so sets no record. */
  readonly start: (setup: AnySetup) => Promise<boolean>;

  constructor({ session, lifetime, startGame, showPanel }: Context<Place>, play: Play) {
    super(session, play, lifetime);
    this.play = play;
    this.showPanel = showPanel;
    // Each kind of maze is mounted with its own types, but the shell starts either kind.
    this.start = (setup) => startGame({ setup: setup as never, assisted: true });
  }

  watch(show: Show<Place>): void {
    this.show((lifetime) => new WatchScene(show, this.start, lifetime));
  }

  /** Opens a text or a picture as a game. The game on screen stays until the new one is read. */
  async open(source: Blob | string, wall?: string): Promise<void> {
    const { play } = this;
    this.wallQuestion.value = undefined;
    // Typed text stays in its field, in case it is refused.
    if (typeof source !== 'string') this.showPanel(undefined);
    const reading = this.show(() => ({
      ...waitingOn(play, text.reading),
      view: () => play.view(),
    }));
    const opening: Opening = {
      start: this.start,
      show: (create) => {
        this.showPanel(undefined);
        this.show(create);
      },
      ask: (question) => {
        this.wallQuestion.value = question;
        this.showPanel(FILES_PANEL);
      },
    };
    try {
      const { openMaze } = await import('./opening.js');
      await openMaze(source, wall, opening, reading);
    } finally {
      if (!reading.aborted) this.backToGame();
    }
  }
}
