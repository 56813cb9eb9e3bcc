import {
  createElement,
  findAttachment,
  onEnd,
  signal,
  type ReadonlySignal,
} from '../../../kit/index.js';
import type { Setup } from '../model/setup.js';

/** The picture that a maze was read from, ready to be drawn. */
export interface ShownPicture {
  readonly image: HTMLImageElement;
  readonly darkPaper: boolean;
}

export type Picture = ReadonlySignal<ShownPicture | undefined>;

/** A save holds only the walls that were read, so a picture that is lost costs nothing but its look. */
export function loadPicture(setup: Setup, lifetime: AbortSignal): Picture {
  const shown = signal<ShownPicture>();
  if (!('code' in setup) || setup.picture === undefined) return shown;
  void findAttachment('maze', setup.picture).then((kept) => {
    if (kept === undefined) return;
    const src = URL.createObjectURL(kept.blob);
    const image = createElement('img', {
      className: 'maze-picture',
      alt: '',
      draggable: false,
      src,
    });
    image.onload = () => (shown.value = { image, darkPaper: !!kept.darkPaper });
    onEnd(lifetime, () => URL.revokeObjectURL(src));
  });
  return shown;
}
