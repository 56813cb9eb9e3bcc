/** What a game's set-up form is built from, and read back with. */
import { normaliseText } from '@grid-games/grid-core';
import type { Field } from './contract.js';

/** A choice with one option for each label, named by its key. */
export function choiceField(
  name: string,
  label: string,
  labels: Readonly<Record<string, string>>,
): Field {
  const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
  return { kind: 'choice', name, label, options };
}

/** The number in a field. An empty field is `NaN` and not 0, so that the rules refuse it. */
export function numberIn(typed = ''): number {
  const digits = normaliseText(typed).trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

/** The chosen option, or the first if what was remembered is no longer one of them. */
export function optionIn<const Value extends string>(
  chosen: string | undefined,
  values: readonly [Value, ...Value[]],
): Value {
  return values.find((value) => value === chosen) ?? values[0];
}
