/** What the coach draws over the stones. */
import type { Game } from '@grid-games/gomoku';
import type { SearchResult } from '@grid-games/gomoku/engine';
import type { Point } from '@grid-games/grid-core';
import { percentOf, svg, type TemplateResult } from '../../../kit/index.js';
import { ALERT, drawStone, drawText, GUIDE, PAPER } from './drawing.js';

export function drawAdvice(at: Point): TemplateResult {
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

/** A mistake, and what to play instead. */
export interface Correction {
  readonly played?: Point;
  readonly better?: Point;
}

export function drawCorrection(game: Game, { played, better }: Correction): unknown {
  return [
    played &&
      svg`<g class="mistake-mark">
        <g opacity="0.5">${drawStone(played, game.toMove)}</g>
        <path d="M${played.x - 0.26} ${played.y - 0.26}l.52 .52m0 -.52l-.52 .52" stroke=${ALERT} stroke-width="0.14" stroke-linecap="round" />
      </g>`,
    better && drawAdvice(better),
  ];
}
