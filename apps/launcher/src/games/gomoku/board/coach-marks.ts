/** What the coach draws over the stones. */
import { opponentOf, type Game } from '@grid-games/gomoku';
import type { SearchResult, Threat } from '@grid-games/gomoku/engine';
import type { Point } from '@grid-games/grid-core';
import { nothing, percentOf, svg, type TemplateResult } from '../../../kit/index.js';
import { ALERT, drawRings, drawStone, drawText, GOOD, GUIDE, PAPER } from './drawing.js';

function drawAdvice(at: Point): TemplateResult {
  return svg`<g class="advice">
    <circle cx=${at.x} cy=${at.y} r="0.4" fill=${PAPER} stroke=${GUIDE} stroke-width="0.12" />
    <circle cx=${at.x} cy=${at.y} r="0.17" fill=${GUIDE} />
  </g>`;
}

/** Each line's first move with its win chance. The best is filled in. */
export function drawCandidates({ lines }: SearchResult): TemplateResult[] {
  return lines.flatMap(({ moves: [at], winChance }, rank) => {
    const [fill, ink] = rank === 0 ? [GUIDE, PAPER] : [PAPER, GUIDE];
    if (at === undefined) return [];
    return svg`<g class="candidate">
      <circle cx=${at.x} cy=${at.y} r="0.43" fill=${fill} stroke=${GUIDE} stroke-width="0.045" />
      ${drawText(at, String(percentOf(winChance)), ink)}
    </g>`;
  });
}

/** What the coach points at. */
export interface Annotation {
  /** A mistake, and what to play instead. */
  readonly played?: Point;
  readonly better?: Point;
  /** The stones that a sentence speaks of: the mover's, and the opponent's. */
  readonly own?: readonly Point[];
  readonly theirs?: readonly Point[];
  /** Both sides' stones from here on. */
  readonly line?: readonly Point[];
}

/** A solid line runs through a four, and a dotted one through an open three. */
export function drawThreats(threats: readonly Threat[]): TemplateResult[] {
  return threats.map(({ kind, points }) => {
    const path = `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}`;
    const isThree = kind === 'open-three';
    return svg`<path class="threat" d=${path} fill="none" stroke=${isThree ? '#e8830c' : ALERT} stroke-width="0.22" stroke-linecap="round" stroke-dasharray=${isThree ? '0.1 0.37' : nothing} />`;
  });
}

function drawLine({ toMove }: Game, line: readonly Point[]): TemplateResult[] {
  return line.map((at, index) => {
    const colour = index % 2 === 0 ? toMove : opponentOf(toMove);
    return svg`<g opacity="0.62">${drawStone(at, colour)}</g>
      ${drawText(at, String(index + 1), colour === 'black' ? '#ffffff' : '#1f2a2c')}`;
  });
}

export function drawAnnotation(game: Game, annotation: Annotation): unknown {
  const { played, better, own = [], theirs = [], line = [] } = annotation;
  return [
    drawRings(own, GOOD),
    drawRings(theirs, ALERT),
    line.length > 1 ? drawLine(game, line) : undefined,
    played &&
      svg`<g class="mistake-mark">
        <g opacity="0.5">${drawStone(played, game.toMove)}</g>
        <path d="M${played.x - 0.26} ${played.y - 0.26}l.52 .52m0 -.52l-.52 .52" stroke=${ALERT} stroke-width="0.14" stroke-linecap="round" />
      </g>`,
    better && drawAdvice(better),
  ];
}
