import { html, render } from 'lit-html';
import { LessonSession, type Lesson } from '../../core/lesson.js';
import { after, childOf, onEnd, watch } from '../../core/lifetime.js';
import type { Drill, GameCard, GameDefinition, View } from '../../kit/contract.js';
import { wordErrors } from '../../kit/errors.js';
import { runKey } from '../../kit/keys.js';
import type { Status } from '../../kit/scenes.js';
import type { Action } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { notify } from '../../kit/widgets/notice.js';
import { createElement } from '../../platform/dom.js';
import { draw } from '../../platform/frames.js';
import { hashOf, type Route } from '../../platform/routes.js';
import { showBoardTheme } from '../../platform/theme.js';
import { drawFrame, readout } from '../game/frame.js';
import { Sessions } from '../game/sessions.js';
import { belongsToControl } from '../game/shortcuts.js';
import { text } from '../messages/index.js';
import { LEARN_PANEL } from '../progress/learn-panel.js';
import { progressOf } from '../progress/lessons.js';
import { boardThemeOf } from '../round/board-theme.js';

/** The player sees their own move for this many milliseconds, before the opponent replies. */
const REPLY_PAUSE = 600;
/** How many past games a drill may look through. */
const GAMES_FOR_DRILL = 100;

interface Screen {
  readonly card: GameCard;
  readonly game: GameDefinition;
  readonly root: HTMLElement;
}

/** Where a lesson stands among others. */
interface Place {
  readonly caption: string;
  readonly next: Action;
  readonly again: () => void;
  readonly finish?: () => void;
}

const goTo = (route: Route): void => void (location.hash = hashOf(route));

function statusOf(lesson: Lesson, session: LessonSession, view: View, next: Action): Status {
  const { task, objection, awaitsReply } = session;
  if (task === undefined)
    return { tone: 'win', headline: text.wellDone, message: lesson.summary, actions: [next] };
  const aside = awaitsReply ? text.right : (view.scenes.current.prompt?.() ?? objection);
  return { message: task.sentence, aside };
}

/** Runs one lesson on the game's own board, in a session that touches no save. */
function runLesson(
  { card, game, root }: Screen,
  lesson: Lesson,
  place: Place,
  lifetime: AbortSignal,
): void {
  const session = new LessonSession(game.rules, lesson);
  const view = game.mount({
    session,
    stage: createElement('div', { className: 'stage' }),
    lifetime,
    highlights: () => session.task?.highlights ?? [],
    startGame: () => Promise.resolve(false),
    findGames: () => Promise.resolve([]),
    showPanel: () => undefined,
    showSetup: () => undefined,
    openFile: () => undefined,
    send: () => undefined,
    share: () => undefined,
  });
  const list = { game: card.id, kind: LEARN_PANEL };
  const tools = (): Action[] => [
    { icon: icons.list, label: text.lessons, run: () => goTo(list) },
    { icon: icons.restart, label: text.restart, run: place.again },
    // Of the game's own buttons, a lesson needs only the switches.
    ...(session.task
      ? view.scenes.current.actions().filter(({ pressed }) => pressed !== undefined)
      : []),
    session.task
      ? { icon: icons.hint, label: text.showMe, run: () => session.solveTask() }
      : { icon: icons.play, label: text.play, run: () => goTo({ game: card.id }) },
  ];
  const bar = html`<header class="bar">
    <a class="icon-button" href=${hashOf(list)} aria-label=${text.lessons}>${icons.back}</a>
    <h1>${card.title}</h1>
  </header>`;
  const level = html`<div class="level">
    <strong><span>${lesson.title}</span></strong
    ><small>${place.caption}</small>
  </div>`;
  const readouts = createElement('div', { className: 'readouts' });

  draw(() => {
    const figures = view.scenes.current.readouts().filter(({ isClock }) => !isClock);
    render(figures.map(readout), readouts);
  }, lifetime);
  drawFrame(root, view.viewport, lifetime, () => {
    const status = statusOf(lesson, session, view, place.next);
    const result = status.headline === undefined ? undefined : 'card';
    return { tab: 'lesson', bar, level, readouts, status, result, tools: tools() };
  });
  watch(
    () => session.awaitsReply,
    (awaits, meanwhile) => awaits && after(REPLY_PAUSE, () => session.reply(), meanwhile),
    lifetime,
  );
  watch(
    () => session.task === undefined,
    (isDone) => isDone && place.finish?.(),
    lifetime,
  );
  const takeKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') goTo(list);
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    const isShowMe = runKey(event, { h: () => session.task && session.solveTask() });
    if (isShowMe || view.scenes.current.key?.(event) || view.key?.(event)) event.preventDefault();
  };
  addEventListener('keydown', takeKey, { signal: lifetime });
  view.viewport.focus();
}

/** Shows the lesson or the drill that an address names. For any other name, it goes to the list. */
export async function showLesson(
  screen: Screen,
  route: Route,
  lifetime: AbortSignal,
): Promise<void> {
  const { card, game } = screen;
  const { lessons = [], drills = [] } = (await game.course?.()) ?? {};
  const wanted = route.value ?? lessons[0]?.id;
  const index = route.kind === 'lesson' ? lessons.findIndex(({ id }) => id === wanted) : -1;
  const drill = route.kind === 'drill' ? drills.find(({ id }) => id === route.value) : undefined;
  let life = childOf(lifetime);

  function run(lesson: Lesson, place: Omit<Place, 'again'>): void {
    life.abort();
    life = childOf(lifetime);
    if (!lifetime.aborted)
      runLesson(screen, lesson, { ...place, again: () => run(lesson, place) }, life.signal);
  }

  function leave(message?: string): void {
    if (lifetime.aborted) return;
    location.replace(hashOf({ game: card.id, kind: LEARN_PANEL }));
    // Any sooner, the change of screen would take the notice with it.
    if (message) onEnd(lifetime, () => notify(message, { waits: true }));
  }

  async function runDrill({ positions, whenEmpty }: Drill): Promise<void> {
    const sessions = new Sessions(card, game, lifetime);
    const source = positions({ lifetime, pastGames: () => sessions.past(GAMES_FOR_DRILL) });
    const { errorText } = wordErrors(game.errors);
    async function show(count: number): Promise<void> {
      const { value: lesson } = await source.next();
      const next = { label: text.another, run: () => show(count + 1).catch(fail) };
      if (lesson) run(lesson, { caption: text.drillNumber(count), next });
      else leave(whenEmpty);
    }
    const fail = (error: unknown): void => leave(errorText(error));
    await show(1).catch(fail);
  }

  const [lesson, following] = [lessons[index], lessons[index + 1]];
  if (!lifetime.aborted) showBoardTheme(boardThemeOf(card, game).current, lifetime);
  if (drill) await runDrill(drill);
  else if (lesson === undefined) leave();
  else {
    const next = following
      ? { label: text.nextLesson, run: () => goTo({ ...route, value: following.id }) }
      : { label: text.playAGame, run: () => goTo({ game: card.id }) };
    const finish = (): unknown => progressOf(card.id, lesson.id).change({ done: true });
    run(lesson, { caption: text.lessonNumber(index + 1, lessons.length), next, finish });
  }
}
