/** Tells pictures from text, and decodes them. Only a page can decode SVG, so this is not in the worker. */
import { FormatError, InputError, type Size } from '@grid-games/grid-core';
import { MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE } from '../limits.js';

const SVG_TYPE = 'image/svg+xml';
const HEAD_BYTES = 1024;
/** How PNG, JPEG, GIF, WebP, BMP, and AVIF or HEIC files begin, read as Latin-1. */
const SIGNATURES = /^(?:.PNG|ÿØÿ|GIF8|RIFF....WEBP|BM....\0\0\0\0|....ftyp)/s;
/** A drawing is read with its longer side between these, in pixels. */
const [LEAST_DRAWN, MOST_DRAWN] = [1200, 4096];

/** The source as a picture, if it is one. Its content decides, since names and types can be wrong. */
export async function pictureIn(source: Blob | string): Promise<Blob | undefined> {
  const start = source.slice(0, HEAD_BYTES);
  const head =
    typeof start === 'string' ? start : new TextDecoder('latin1').decode(await start.arrayBuffer());
  if (/<svg[\s>]/.test(head)) return new Blob([source], { type: SVG_TYPE });
  if (typeof source === 'string') return undefined;
  return SIGNATURES.test(head) || source.type.startsWith('image/') ? source : undefined;
}

function unreadable(): FormatError {
  return new FormatError('unreadable-picture', 'The browser cannot decode the picture.');
}

/** A loaded image knows its size, and is not decoded until it is drawn. */
function load(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(unreadable());
    image.src = address;
  });
}

function checkSize({ width, height }: Size): void {
  if (Math.max(width, height) <= MAX_PICTURE_SIDE && width * height <= MAX_PICTURE_PIXELS) return;
  const details = { max: MAX_PICTURE_SIDE, limit: MAX_PICTURE_PIXELS };
  throw new InputError('picture-too-large', 'The picture has too many pixels.', details);
}

function rasterise(drawing: HTMLImageElement): ImageBitmap {
  // A drawing need not state a size.
  const [width, height] = [drawing.naturalWidth || 1, drawing.naturalHeight || 1];
  const side = Math.max(width, height);
  const scale = Math.min(Math.ceil(LEAST_DRAWN / side), MOST_DRAWN / side);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(drawing, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}

export async function decodePicture(picture: Blob): Promise<ImageBitmap> {
  const address = URL.createObjectURL(picture);
  try {
    const image = await load(address);
    if (picture.type === SVG_TYPE) return rasterise(image);
    checkSize({ width: image.naturalWidth, height: image.naturalHeight });
    return await createImageBitmap(picture).catch(() => Promise.reject(unreadable()));
  } finally {
    URL.revokeObjectURL(address);
  }
}
