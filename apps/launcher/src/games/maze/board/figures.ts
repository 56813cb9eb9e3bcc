/** What stands in a maze. Each figure is about a unit wide, round the origin, and faces right. */
import type { Point } from '@grid-games/grid-core';
import { svg, type TemplateResult } from '../../../kit/index.js';
import type { Look } from '../model/settings.js';

export const looks: Readonly<Record<Look, TemplateResult>> = {
  dot: svg`<circle class="maze-body" r=".29" />`,
  arrow: svg`<path class="maze-body" d="M.36 0-.28.3-.13 0-.28-.3Z" />`,
  mouse: svg`<path class="maze-limb" d="M-.24 0c-.14-.1-.2.04-.16.2" />
    <path class="maze-body" d="M.38 0C.2-.14.04-.22-.08-.2-.34-.17-.34.17-.08.2.04.22.2.14.38 0Z" />
    <circle class="maze-body" cx=".04" cy="-.19" r=".1" />
    <circle class="maze-body" cx=".04" cy=".19" r=".1" />
    <path class="maze-limb" d="M.21-.05h.001M.21.05h.001" />`,
  ladybird: svg`<path class="maze-limb" d="m.26-.06.11-.1m-.11.22.11.1" />
    <circle class="maze-spot" cx=".19" r=".14" />
    <circle class="maze-body maze-shell" cx="-.04" r=".27" />
    <path class="maze-limb" d="M-.3 0H.22" />
    <path class="maze-limb maze-spots" d="M.05-.13h.001M.05.13h.001M-.14-.12h.001M-.14.12h.001" />`,
};

export const figures = {
  start: svg`<circle class="maze-start" r=".2" />`,
  flag: svg`<circle class="maze-badge" r=".42" />
    <path class="maze-flag" d="M-.13.27V-.27l.38.15-.38.15" />`,
  lock: svg`<circle class="maze-badge" r=".42" />
    <path class="maze-lock-bow" d="M-.14 0v-.14a.14.14 0 0 1 .28 0V0" />
    <rect class="maze-lock" x="-.24" y="-.06" width=".48" height=".37" rx=".07" />`,
  key: svg`<path
    class="maze-key"
    transform="rotate(-45)"
    d="M-.06 0a.14.14 0 1 0-.28 0 .14.14 0 0 0 .28 0h.4v.15M.18 0v.11"
  />`,
  ghost: svg`<path d="M-.26.3V-.04a.26.26 0 0 1 .52 0V.3L.13.19 0 .3-.13.19Z" />`,
  cross: svg`<path class="maze-cross" d="m-.15-.15.3.3m0-.3-.3.3" />`,
  cursor: svg`<path class="maze-cursor" d="M.5 0a.5.5 0 1 0-1 0 .5.5 0 0 0 1 0h.2M-.5 0h-.2M0 .5v.2M0-.5v-.2" />`,
};

export function figureAt({ x, y }: Point, figure: TemplateResult): TemplateResult {
  return svg`<g transform="translate(${x} ${y})"><g class="maze-figure">${figure}</g></g>`;
}
