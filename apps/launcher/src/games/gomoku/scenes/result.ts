/** The result card: how a game ended, and what comes next. */
import { formatPoint, opponentOf, type Game } from '@grid-games/gomoku';
import type { StartGame, Status } from '../../../kit/index.js';
import { clockText } from '../messages/clock.js';
import { text } from '../messages/index.js';
import { studyText } from '../messages/study.js';
import {
  isFromPosition,
  isLostOnTime,
  ownColour,
  type GomokuSession,
  type GomokuTimeline,
  type Setup,
  type Step,
} from '../model/rules.js';
import { solvedStatus } from './puzzle-status.js';
import { fiveSentence } from './reasons.js';
import type { ThreatGuide } from './threat-guide.js';

export interface ResultParts {
  readonly session: GomokuSession;
  readonly timeline: GomokuTimeline;
  readonly guide: ThreatGuide;
  readonly startGame: StartGame<Setup, Step>;
}

function endingStatus(game: Game, setup: Setup): Status {
  const { ending, winner } = game;
  if (winner === undefined) {
    const message = ending?.type === 'full-board' ? text.fullBoard : text.agreedDraw;
    return { headline: text.steps.draw, message };
  }
  const own = ownColour(game, setup);
  const tone = own === opponentOf(winner) ? 'loss' : 'win';
  const headline = own ? (own === winner ? text.youWin : text.youLose) : text.wins(winner);
  if (ending?.type === 'foul')
    return {
      tone,
      headline,
      message: text.winsByFoul(formatPoint(ending.at, game.size), ending.kind),
    };
  if (isLostOnTime(game))
    return {
      tone,
      headline,
      message: clockText.ranOut(text.sides[opponentOf(winner)], text.sides[winner]),
    };
  if (ending?.type === 'resignation')
    return { tone, headline, message: text.resigned(opponentOf(winner), winner) };
  return { tone, headline, message: fiveSentence(game) ?? text.winsByFive(winner) };
}

/** For a position on the board that is over. */
export function resultStatus({ session, timeline, guide, startGame }: ResultParts): Status {
  const [{ setup }, { state: game, isLookingBack }] = [session, timeline];
  const ending = endingStatus(game, setup);
  const costsStars = guide.isOn && session.score?.won && !isLookingBack;
  if (costsStars && !setup.puzzle) return { ...ending, aside: text.guideCostsStars };
  const replay = { label: studyText.playAgain, run: () => startGame({ setup }) };
  if (isFromPosition(setup)) return { ...ending, next: replay };
  if (!setup.puzzle || isLookingBack) return ending;
  const again = (): unknown => startGame({ setup, daily: session.daily, assisted: true });
  if (ending.tone !== 'win') return { ...ending, next: { label: text.tryAgain, run: again } };
  return solvedStatus(game, setup.puzzle, startGame);
}
