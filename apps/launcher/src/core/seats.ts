import { computed, signal } from '@preact/signals-core';
import { watch } from './lifetime.js';
import type { Seat } from './rules.js';
import type { Session } from './session.js';

/** Chooses a move. The lifetime ends as soon as the answer is no longer wanted. */
export type ChooseMove<State, Move> = (state: State, lifetime: AbortSignal) => Promise<Move>;

export interface TakenSeat {
  readonly isThinking: boolean;
  /** Why the seat gave no move when it was last asked. */
  readonly failure: unknown;
  askAgain(): void;
}

/**
 * Asks for a move whenever a seat is to move, unless the game is stopped. An answer only ever lands on
 * the position asked about.
 */
export function takeSeat<Setup, State, Move>(
  session: Session<Setup, State, Move>,
  seat: Seat,
  chooseMove: ChooseMove<State, Move>,
  lifetime: AbortSignal,
): TakenSeat {
  const isDue = computed(
    () => session.seatToMove === seat && !session.isFull && !session.isStopped,
  );
  const node = computed(() => session.log.cursor);
  const attempts = signal(0);
  const failure = signal<unknown>();

  watch(
    () => isDue.value && [node.value, attempts.value],
    (turn, wanted) => {
      failure.value = undefined;
      if (!turn) return;
      chooseMove(session.state, wanted)
        .then((move) => wanted.aborted || session.play(move))
        .catch((error: unknown) => {
          if (!wanted.aborted) failure.value = error;
        });
    },
    lifetime,
  );

  return {
    get isThinking() {
      return isDue.value && failure.value === undefined;
    },
    get failure() {
      return failure.value;
    },
    askAgain() {
      attempts.value++;
    },
  };
}
