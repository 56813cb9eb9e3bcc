/** The steps that each leg of a tour takes. `Infinity` is a leg that cannot be walked. */
interface Legs {
  readonly fromStart: readonly number[];
  readonly between: readonly (readonly number[])[];
  readonly toGoal: readonly number[];
}

/** The order of the keys that makes the shortest tour, by Held and Karp's method, if any does. */
export function bestKeyOrder({ fromStart, between, toGoal }: Legs): number[] | undefined {
  const count = fromStart.length;
  const all = (1 << count) - 1;
  // The steps still to go when standing on a key and holding a set of keys.
  const rest = new Float64Array((all + 1) * count);
  const bestNext = (held: number, legs: readonly number[]): { key: number; steps: number } => {
    let best = { key: 0, steps: Infinity };
    for (let key = 0; key < count; key++) {
      if (held & (1 << key)) continue;
      const steps = legs[key]! + rest[(held | (1 << key)) * count + key]!;
      if (steps < best.steps) best = { key, steps };
    }
    return best;
  };
  rest.set(toGoal, all * count);
  for (let held = all - 1; held > 0; held--) {
    for (let key = 0; key < count; key++) {
      if (held & (1 << key)) rest[held * count + key] = bestNext(held, between[key]!).steps;
    }
  }

  const order: number[] = [];
  for (let held = 0, legs = fromStart; held !== all;) {
    const { key, steps } = bestNext(held, legs);
    if (steps === Infinity) return undefined;
    order.push(key);
    held |= 1 << key;
    legs = between[key]!;
  }
  return order;
}
