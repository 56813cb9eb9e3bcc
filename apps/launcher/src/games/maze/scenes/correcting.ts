import { indexOf, step, type Point } from '@grid-games/grid-core';
import { announce, directionOfKey, icon, runKey, signal, type Status } from '../../../kit/index.js';
import { drawProof, pixelsPerProofUnit } from '../board/proof.js';
import { errorText, report, text } from '../messages/index.js';
import type { Correction } from '../model/correction.js';
import type { PictureReading } from '../model/picture-reading.js';
import { LEAP } from './placing.js';
import type { MazeScene } from './scene.js';

/** How far a key moves the cursor, in the board's units. The reader forgives a wider miss of a wall. */
const STRIDE = 1 / 6;

const eyeIcon = icon(
  'M3 12c4-8 14-8 18 0-4 8-14 8-18 0m11.5 0a2.5 2.5 0 1 0-5 0 2.5 2.5 0 0 0 5 0',
);

interface Correcting {
  readonly picture: Blob;
  readonly correction: Correction;
  readonly accept: (reading: PictureReading) => Promise<void>;
}

/** Shows how a picture was read, and lets the player correct that or accept it. */
export function correctingScene(
  { picture, correction, accept }: Correcting,
  lifetime: AbortSignal,
): MazeScene<never> {
  const { size } = correction;
  const unit = pixelsPerProofUnit(size);
  const [cursor, showsInk] = [signal<Point>(), signal(true)];
  const proof = drawProof({ picture, correction, cursor, showsInk }, lifetime);
  const first = correction.outcome.value.reading;

  function status(): Status {
    const [{ reading, error }, { awaits }] = [correction.outcome.value, correction];
    if (awaits === 'reading') return { message: text.reading };
    if (awaits === 'floor') {
      const undo = { label: text.correcting.pickAgain, run: () => correction.forgetWall() };
      return { message: text.correcting.floor, actions: [undo] };
    }
    const actions = reading && [{ label: text.playIt, run: () => accept(reading).catch(report) }];
    if (error) return { message: errorText(error), aside: text.correcting.wall, actions };
    return { message: text.correcting[reading === first ? 'doubtful' : 'corrected'], actions };
  }

  function moveCursor(by: Point, length: number): void {
    const { x, y } = cursor.value ?? { x: size.width / 2, y: size.height / 2 };
    const at = correction.pixelAt({ x: x + by.x * length, y: y + by.y * length });
    const ink = correction.outcome.value.reading?.ink[indexOf(size, at)];
    const taken = ink === undefined ? [] : [ink ? text.wall : text.floor];
    cursor.value = at;
    announce(text.sentences([...taken, text.pixel({ column: at.x + 1, row: at.y + 1 })]));
  }

  function key(event: KeyboardEvent): boolean {
    const [direction, still] = [directionOfKey(event), { x: 0, y: 0 }];
    // Nothing is picked until the player has seen where the cursor is.
    const pick = (): unknown =>
      cursor.value ? correction.pick(cursor.value) : moveCursor(still, 0);
    if (direction === undefined) return runKey(event, { enter: pick, ' ': pick });
    moveCursor(step(still, direction), Math.ceil(unit * STRIDE) * (event.shiftKey ? LEAP : 1));
    return true;
  }

  return {
    takesKeys: true,
    hint: text.correcting.hint,
    readouts: () => [],
    status,
    actions: () => [
      {
        icon: eyeIcon,
        label: text.correcting.showWalls,
        disabled: !correction.outcome.value.reading,
        pressed: showsInk.value && !!correction.outcome.value.reading,
        run: () => (showsInk.value = !showsInk.value),
      },
    ],
    view: () => ({ proof, whole: true }),
    tap: ({ at }) => void correction.pick({ x: at.x * unit, y: at.y * unit }),
    key,
  };
}
