/** Colours are attributes, so that the same drawing serves as a saved picture. Themes override them. */
import { opponentOf, type Colour, type Game } from '@grid-games/gomoku';
import type { Point } from '@grid-games/grid-core';
import { guard, html, svg, type TemplateResult } from '../../../kit/index.js';
import { drawWood, FONT_SIZE, RIM, textTransform } from './wood.js';

export const ALERT = '#c8281c';
export const GOOD = '#0d9a82';
export const GUIDE = '#0b6155';
export const PAPER = '#f8ead0';

export interface ViewModel {
  readonly game: Game;
  readonly coordinates?: boolean;
  readonly moveNumbers?: boolean;
  /** Drawn over the stones. */
  readonly overlay?: unknown;
}

export function drawStone({ x, y }: Point, colour: Colour): TemplateResult {
  return svg`<circle cx=${x + 0.03} cy=${y + 0.05} r="0.465" fill="#2b1803" fill-opacity="0.3" />
    <circle class=${colour} cx=${x} cy=${y} r="0.46" fill="url(#${colour})" />`;
}

/** A short text, centred on an intersection. */
export function drawText({ x, y }: Point, text: string, fill: string): TemplateResult {
  const size = text.length > 2 ? 0.36 : 0.46;
  return svg`<text transform=${textTransform(x, y + size * 0.36, size)} font-size=${FONT_SIZE} font-weight="700" fill=${fill}>${text}</text>`;
}

export function drawRings(points: readonly Point[], stroke: string): TemplateResult[] {
  return points.map(
    ({ x, y }) =>
      svg`<circle class="ring" cx=${x} cy=${y} r="0.47" fill="none" stroke=${stroke} stroke-width="0.1" />`,
  );
}

function drawStones(game: Game, numbered: boolean): TemplateResult[] {
  const { start, moves } = game;
  const stone = (at: Point, colour: Colour, mark?: TemplateResult): TemplateResult =>
    svg`<g class="stone" data-colour=${colour}>${drawStone(at, colour)}${mark}</g>`;
  const played = moves.map((at, index) => {
    const colour = index % 2 === 0 ? start.toMove : opponentOf(start.toMove);
    const isLast = index === moves.length - 1;
    const [plain, bright] = colour === 'black' ? ['#ffffff', '#ff8a6b'] : ['#1f2a2c', ALERT];
    if (numbered)
      return stone(at, colour, drawText(at, String(index + 1), isLast ? bright : plain));
    return stone(
      at,
      colour,
      isLast ? svg`<circle cx=${at.x} cy=${at.y} r="0.13" fill=${bright} />` : undefined,
    );
  });
  return [
    ...start.black.map((at) => stone(at, 'black')),
    ...start.white.map((at) => stone(at, 'white')),
    ...played,
  ];
}

function drawEnding({ ending }: Game): unknown {
  if (ending?.type === 'five') return svg`<g class="five">${drawRings(ending.line, GOOD)}</g>`;
  return ending?.type === 'foul' ? drawRings(ending.lines.flat(), ALERT) : undefined;
}

export function drawBoard({
  game,
  coordinates = false,
  moveNumbers = false,
  overlay,
}: ViewModel): TemplateResult {
  const side = game.size - 1 + 2 * RIM;
  return html`<svg
    class="goban"
    viewBox="${-RIM} ${-RIM} ${side} ${side}"
    font-family="system-ui, sans-serif"
    text-anchor="middle"
    text-rendering="geometricPrecision"
    aria-hidden="true"
  >
    ${guard([game.size, coordinates], () => drawWood(game.size, coordinates))}
    ${guard([game, moveNumbers], () => [drawStones(game, moveNumbers), drawEnding(game)])}
    ${overlay}
  </svg>`;
}
