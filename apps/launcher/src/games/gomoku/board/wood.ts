/** The empty board. One unit is one line, and the first intersection is at 0, 0. */
import { formatPoint } from '@grid-games/gomoku';
import { svg, type TemplateResult } from '../../../kit/index.js';

/** From the outer lines to the edge of the wood. */
export const RIM = 1;

const INK = '#4a3315';
const GRAIN_LINES = 46;
const COORDINATE_SIZE = 0.36;

/** WebKit draws no text whose font is under a pixel, so text is set at this size and scaled down. */
export const FONT_SIZE = 16;

/** The transform that puts a text's baseline at a point, at a size in lines. */
export function textTransform(x: number, y: number, size: number): string {
  return `translate(${x} ${y}) scale(${size / FONT_SIZE})`;
}

function starPoints(size: number): TemplateResult[] {
  const inset = size >= 13 ? 3 : 2;
  const corners = size >= 9 ? [inset, size - 1 - inset] : [];
  const stars = corners.flatMap((x) => corners.map((y) => ({ x, y })));
  if (size % 2 === 1) stars.push({ x: (size - 1) / 2, y: (size - 1) / 2 });
  return stars.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="0.1" />`);
}

/** Gently bent lines at uneven gaps. A noise filter would look the same, and repaint slowly. */
function grain(size: number): TemplateResult[] {
  const side = size - 1 + 2 * RIM;
  return Array.from({ length: GRAIN_LINES }, (_, index) => {
    const x = ((index + 1 + 0.4 * Math.sin(index * 12.9)) / (GRAIN_LINES + 1)) * side - RIM;
    const bend = Math.sin(index * 0.35) * side * 0.015;
    const width = (1.3 + Math.sin(index * 7.3)) * side * 0.002;
    return svg`<path d="M${x} ${-RIM}q${bend} ${side / 4} 0 ${side / 2}t0 ${side / 2}" stroke-width=${width} />`;
  });
}

function coordinates(size: number): TemplateResult[] {
  return Array.from({ length: size }, (_, index) => {
    const name = formatPoint({ x: index, y: index }, size);
    return svg`<text transform=${textTransform(index, size - 1 + 0.83, COORDINATE_SIZE)}>${name.slice(0, 1)}</text>
      <text transform=${textTransform(-0.72, index + 0.12, COORDINATE_SIZE)}>${name.slice(1)}</text>`;
  });
}

export function drawWood(size: number, withCoordinates: boolean): TemplateResult {
  const last = size - 1;
  const lines = Array.from(
    { length: size },
    (_, index) => `M${index} 0v${last}M0 ${index}h${last}`,
  );
  return svg`
    <defs>
      <linearGradient id="wood" x2="1" y2="1">
        <stop stop-color="#ecc98b" /><stop offset="1" stop-color="#d9a95f" />
      </linearGradient>
      <radialGradient id="black" cx="0.36" cy="0.3" r="0.7">
        <stop stop-color="#6b7074" /><stop offset="0.45" stop-color="#25282b" /><stop offset="1" stop-color="#0b0c0d" />
      </radialGradient>
      <radialGradient id="white" cx="0.36" cy="0.3" r="0.75">
        <stop offset="0.25" stop-color="#ffffff" /><stop offset="1" stop-color="#cdc9bf" />
      </radialGradient>
    </defs>
    <rect class="wood" x=${-RIM} y=${-RIM} width=${last + 2 * RIM} height=${last + 2 * RIM} fill="url(#wood)" />
    <g class="grain" fill="none" stroke="#96601c" stroke-opacity="0.09">${grain(size)}</g>
    <g class="lines" color=${INK} fill="currentColor" font-size=${FONT_SIZE}>
      <path d=${lines.join('')} stroke="currentColor" stroke-opacity="0.75" stroke-width="0.03" />
      <rect width=${last} height=${last} fill="none" stroke="currentColor" stroke-width="0.055" />
      ${starPoints(size)} ${withCoordinates ? coordinates(size) : undefined}
    </g>`;
}
