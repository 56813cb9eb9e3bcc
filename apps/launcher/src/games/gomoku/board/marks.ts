/** What is drawn over the stones while a game is played or studied. */
import { forbiddenPoints, foulAt, type Colour, type Game } from '@grid-games/gomoku';
import { contains, type Point } from '@grid-games/grid-core';
import { START, svg, type TemplateResult } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import type { GomokuSession } from '../model/rules.js';
import { foulOfMover, isFree, stoneOf, variationName } from '../model/steps.js';
import type { Aim } from './aiming.js';
import { ALERT, drawRings, drawStone, drawText, GUIDE, PAPER } from './drawing.js';

const LONGEST_LABEL = 3;

function badge(at: Point, label: string, colour: string, kind: string): TemplateResult {
  return svg`<g class=${kind}>
    <circle cx=${at.x} cy=${at.y} r="0.41" fill=${PAPER} stroke=${colour} stroke-width="0.045" />
    ${drawText(at, label, colour)}
  </g>`;
}

export function drawForbidden(game: Game): TemplateResult[] {
  if (game.status !== 'playing' || game.toMove !== 'black') return [];
  return forbiddenPoints(game).flatMap((at) => {
    const foul = foulAt(game, at);
    return foul ? [badge(at, text.foulMarks[foul.kind], ALERT, 'forbidden')] : [];
  });
}

/** SGF's `LB[hh:A]` puts the label A on a point. */
function labelsOf({ log, setup }: GomokuSession, node: number): { at: Point; label: string }[] {
  const { properties } = node === START ? (setup.about ?? {}) : log.entry(node).move;
  const lineOf = (value: string, index: number): number =>
    value.charCodeAt(index) - 'a'.charCodeAt(0);
  // A label that an earlier program saved in the wrong encoding is beyond reading.
  return (properties?.LB ?? [])
    .filter((value) => !value.includes('\uFFFD'))
    .map((value) => ({
      at: { x: lineOf(value, 0), y: lineOf(value, 1) },
      label: value.slice(3, 3 + LONGEST_LABEL),
    }))
    .filter(({ at }) => contains({ width: setup.size, height: setup.size }, at));
}

/** A letter for each variation that parts from here, under the record's own labels. */
export function drawStudyMarks(session: GomokuSession, node: number): TemplateResult[] {
  const { log } = session;
  const children = log.childrenOf(node);
  const variations = (children.length > 1 ? children : []).flatMap((child, index) => {
    const at = stoneOf(log.entry(child).move);
    return at ? [{ at, label: variationName(index) }] : [];
  });
  return [...variations, ...labelsOf(session, node)].map(({ at, label }) =>
    badge(at, label, GUIDE, 'label'),
  );
}

export function drawGhost(at: Point, colour: Colour): TemplateResult {
  return svg`<g class="ghost" opacity="0.6">${drawStone(at, colour)}</g>`;
}

/** The ghost of the next stone, or else the stones that forbid it. */
export function drawAim(game: Game, { at, by }: Aim, canPlace: boolean): TemplateResult {
  const foul = canPlace ? foulOfMover(game, at) : undefined;
  const showsGhost = canPlace && isFree(game, at);
  // A finger hides its own point, so the two lines that cross there are drawn out.
  const crosshair = svg`<path d="M0 ${at.y}H${game.size - 1}M${at.x} 0V${game.size - 1}" stroke=${GUIDE} stroke-width="0.06" stroke-opacity="0.7" />`;
  return svg`
    ${by === 'touch' ? crosshair : undefined}
    ${showsGhost ? drawGhost(at, game.toMove) : undefined}
    ${foul && drawRings(foul.lines.flat(), ALERT)}
    ${by === 'mouse' ? undefined : svg`<rect x=${at.x - 0.52} y=${at.y - 0.52} width="1.04" height="1.04" rx="0.2" fill="none" stroke=${GUIDE} stroke-width="0.08" />`}`;
}
