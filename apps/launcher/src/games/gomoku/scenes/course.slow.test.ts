import { forbiddenPoints, formatPoint, opponentOf, play } from '@grid-games/gomoku';
import { createCoach, describeMove, findThreats } from '@grid-games/gomoku/engine';
import { expect, it } from 'vitest';
import { LessonSession } from '../../../core/lesson.js';
import { pointsMarked } from '../../../kit/index.js';
import { courseText } from '../messages/course.js';
import { LESSONS } from '../model/lessons.js';
import { rules } from '../model/rules.js';
import { isFree } from '../model/steps.js';
import { course } from './course.js';

const coach = createCoach();
const everyPoint = Array.from({ length: 81 }, (_, index) => ({
  x: index % 9,
  y: Math.floor(index / 9),
}));
const names = (points) => points.map((at) => formatPoint(at, 9)).join(' ');
const kinds = (threats) => threats.map(({ kind }) => kind).join();
const freePoints = (game) => everyPoint.filter((at) => isFree(game, at));
const winsIn = (game, maxMoves) =>
  game.status === 'playing' && coach.findForcedWin(game, { by: 'threats', maxMoves }) !== undefined;

function meets(game, at, claim) {
  const [{ makes, stops }, next] = [describeMove(game, at), play(game, at)];
  if (claim.makes) return kinds(makes) === claim.makes.join();
  if (claim.stops) return kinds(stops) === claim.stops;
  if (claim.holdsFor) return !winsIn(next, claim.holdsFor);
  // A win that short needs a threat at every move.
  return (
    makes.length > 0 &&
    freePoints(next).every((reply) => winsIn(play(next, reply), claim.winsIn - 1))
  );
}

it.each(course.lessons)('takes just the moves that meet each claim of $id', (lesson) => {
  const session = new LessonSession(rules, lesson);
  const { claims, drawing, facing = '' } = LESSONS[lesson.id];
  expect(kinds(findThreats(session.state, opponentOf(session.state.toMove)))).toBe(facing);
  for (const claim of claims) {
    const { state: game, task } = session;
    const taken = freePoints(game).filter((move) => !task.objection(game, { move }));
    expect(names(taken)).toBe(names(freePoints(game).filter((at) => meets(game, at, claim))));
    session.solveTask();
    // A reply is the one move that does not lose at once.
    if (task.reply) expect(kinds(describeMove(session.state, task.reply.move).stops)).toBe('four');
    session.reply();
  }
  expect(session.task).toBeUndefined();
  const [wrong] = pointsMarked(drawing, '!a');
  const again = new LessonSession(rules, lesson);
  expect(again.play({ move: wrong })).toBe(false);
  expect(again.objection).toBe(courseText.lessons[lesson.id].wrong);
});

it.each(['open-four', 'two-threes', 'fouls'])('wins by force with the move of %s', (id) => {
  const session = new LessonSession(
    rules,
    course.lessons.find((lesson) => lesson.id === id),
  );
  const { state: game, task } = session;
  expect(forbiddenPoints(game).length > 0).toBe(id === 'fouls');
  expect(meets(game, task.solution(game)[0].move, { winsIn: 3 })).toBe(true);
});
