/** Opens a text or a picture, and asks the player what cannot be told. Loaded when first needed. */
import { GridGamesError } from '@grid-games/grid-core';
import { keepAttachment, notify, textOf, transfer } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { Correction, type Outcome } from '../model/correction.js';
import {
  decodePicture,
  measurePicture,
  pictureIn,
  type MeasuredPicture,
} from '../model/decode-picture.js';
import { checkLength, MAX_FILE_BYTES } from '../model/limits.js';
import type { PictureReading, Samples } from '../model/picture-reading.js';
import type { AnySetup } from '../model/shaped-setup.js';
import { taggedSetup } from '../model/shaped-tag.js';
import { wallQuestion, type WallQuestion } from '../model/wall-question.js';
import { createReader, type Reader } from '../worker/reader.js';
import { correctingScene } from './correcting.js';
import type { MazeScene } from './scene.js';

/** The refusals that a sample of wall and one of floor may mend. */
const MENDABLE = ['blank-picture', 'not-a-drawing', 'no-walls', 'no-passages'];

/** Where the opening of a file can lead. */
export interface Opening {
  readonly start: (setup: AnySetup) => Promise<boolean>;
  readonly show: (create: (lifetime: AbortSignal) => MazeScene<never>) => void;
  readonly ask: (question: WallQuestion) => void;
}

function read(
  picture: MeasuredPicture,
  reader: Reader,
  samples?: Samples,
): Promise<PictureReading> {
  return reader.call(async (calls) => {
    const bitmap = await decodePicture(picture);
    return calls.readPicture(transfer(bitmap, [bitmap]), picture.size, samples);
  });
}

async function openPicture(blob: Blob, reader: Reader, opening: Opening): Promise<void> {
  const { start, show } = opening;
  async function accept(reading: PictureReading, wanted: AbortSignal): Promise<void> {
    const { setup, darkPaper, isWorthShowing, guessedEnds } = reading;
    const kept = isWorthShowing && { picture: await keepAttachment('maze', { blob, darkPaper }) };
    if (wanted.aborted) return;
    if ((await start({ ...setup, ...kept })) && guessedEnds) notify(text.guessedEnds);
  }

  const picture = await measurePicture(blob);
  const first = await read(picture, reader).then(
    (reading): Outcome => ({ reading }),
    (error: unknown): Outcome => {
      if (error instanceof GridGamesError && MENDABLE.includes(String(error.code)))
        return { error };
      throw error;
    },
  );
  if (first.reading?.isDoubtful === false) return accept(first.reading, reader.lifetime);
  show((lifetime) => {
    const again = createReader(lifetime);
    const correction = new Correction(picture.size, first, (at) => read(picture, again, at));
    return correctingScene(
      { picture: blob, correction, accept: (reading) => accept(reading, lifetime) },
      lifetime,
    );
  });
}

/** `wall` is a text's wall, once the player has named it. The readers' worker ends with `lifetime`. */
export async function openMaze(
  source: Blob | string,
  wall: string | undefined,
  opening: Opening,
  lifetime: AbortSignal,
): Promise<unknown> {
  checkLength(source, MAX_FILE_BYTES);
  const tagged = await taggedSetup(source);
  if (tagged) return opening.start(tagged);
  const reader = createReader(lifetime);
  // The limits on drawings and pixels do not hold for a file that carries its maze.
  const carried = await reader.call((calls) => calls.readCarried(new Blob([source])));
  if (carried) return opening.start(carried);
  const blob = await pictureIn(source);
  if (blob) return openPicture(blob, reader, opening);
  const typed = await textOf(source);
  return reader
    .call((calls) => calls.readText(typed, wall))
    .then(opening.start, (error: unknown) => {
      const question = wallQuestion(typed, error);
      if (!question) throw error;
      opening.ask(question);
    });
}
