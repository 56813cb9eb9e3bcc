/** The platform and what is on it. Home draws this too. */
import { guard, html, svg, type TemplateResult } from '../../../kit/index.js';
import { PLATFORM_RADIUS, RADIUS, TEE, type Body } from '../model/platform.js';

/** From the middle to the edge of the picture. */
export const EXTENT = 120;
/** A body that has left the platform is out of sight after this many steps. */
export const FALL_STEPS = 70;

const ROCKS = ['#b9a58d', '#a3a9b3', '#c19476', '#9fae9f'];

/** A number from 0 to 1 that looks random, for decoration alone. */
const noise = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;

function stars(): TemplateResult[] {
  const place = (seed: number): number => EXTENT * (2 * noise(seed) - 1);
  return Array.from(
    { length: 150 },
    (_, star) =>
      svg`<circle cx=${place(star + 0.1)} cy=${place(star + 0.6)} r=${0.25 + 0.5 * noise(star + 0.3) ** 2} opacity=${0.3 + 0.7 * noise(star + 0.9)} />`,
  );
}

const backdrop = (): TemplateResult =>
  svg`<defs>
      <radialGradient id="bowling-sky" cx="0.2" cy="0.1" r="1.1">
        <stop stop-color="#27305c" /><stop offset="1" stop-color="#090d1c" />
      </radialGradient>
      <radialGradient id="bowling-deck" cy="0.4" r="0.65">
        <stop stop-color="#1d6b66" /><stop offset="1" stop-color="#0e3a40" />
      </radialGradient>
      <radialGradient id="bowling-light" cx="0.35" cy="0.3" r="0.8">
        <stop stop-color="#fff" stop-opacity="0.55" /><stop offset="0.45" stop-color="#fff" stop-opacity="0" /><stop offset="1" stop-opacity="0.5" />
      </radialGradient>
    </defs>
    <rect x=${-EXTENT} y=${-EXTENT} width="100%" height="100%" fill="url(#bowling-sky)" />
    <g fill="#fff">${stars()}</g>
    <circle cy="5" r=${PLATFORM_RADIUS} fill="#07222a" />
    <circle r=${PLATFORM_RADIUS} fill="url(#bowling-deck)" />
    <g fill="none" stroke="#5fcdb9">
      <circle r=${PLATFORM_RADIUS} stroke-width="5" opacity="0.15" />
      <circle r=${PLATFORM_RADIUS} stroke-width="1.2" />
      <g stroke-width="0.4" opacity="0.25"><circle r="33" /><circle r="66" /></g>
      <circle cx=${TEE.x} cy=${TEE.y} r=${RADIUS + 2} stroke-width="0.6" stroke-dasharray="2 2" opacity="0.7" />
    </g>`;

/** Its corners keep close to the circle that it collides as. */
function asteroid(id: number): TemplateResult {
  const corners = Array.from({ length: 11 }, (_, corner) => {
    const [angle, reach] = [corner * 0.571, RADIUS * (0.84 + 0.12 * noise(id + corner / 11))];
    return `${reach * Math.cos(angle)},${reach * Math.sin(angle)}`;
  }).join(' ');
  const rock = ROCKS[id % ROCKS.length];
  return svg`<g class="asteroid" transform="rotate(${id * 77})">
      <polygon points=${corners} fill=${rock} stroke=${rock} stroke-width="1.2" stroke-linejoin="round" />
      <g opacity="0.2"><circle cx="2.2" cy="-1.6" r="1.9" /><circle cx="-2.6" cy="1" r="1.3" /><circle cx="0.8" cy="3.4" r="0.9" /></g>
    </g>
    <circle r=${RADIUS - 0.3} fill="url(#bowling-light)" opacity="0.7" />`;
}

const ball = (): TemplateResult =>
  svg`<circle class="ball" r=${RADIUS} fill="#f2b544" />
    <g fill="#5c3a05"><circle cx="0.4" cy="-3" r="0.95" /><circle cx="3" cy="-1.8" r="0.95" /><circle cx="0.6" cy="1.2" r="1.15" /></g>
    <circle r=${RADIUS} fill="url(#bowling-light)" />`;

export type DrawnBody = Body & { readonly fallen?: number };

function drawBody({ id, x, y, fallen = 0 }: DrawnBody): TemplateResult | undefined {
  const left = 1 - fallen / FALL_STEPS;
  if (left <= 0) return undefined;
  return svg`<g transform="translate(${x} ${y}) scale(${left})" opacity=${left}>
    <circle cx="0.8" cy="1.4" r=${RADIUS} opacity=${fallen ? 0 : 0.3} />
    ${guard([id], () => (id === 0 ? ball() : asteroid(id)))}
  </g>`;
}

export function drawSpace(bodies: readonly DrawnBody[], overlay?: unknown): TemplateResult {
  return html`<svg viewBox="${-EXTENT} ${-EXTENT} ${2 * EXTENT} ${2 * EXTENT}" aria-hidden="true">
    ${guard([], backdrop)} ${overlay} ${bodies.map(drawBody)}
  </svg>`;
}
