import { isPlainObject, refuse } from '../engine/checks.js';
import type { Mode } from '../engine/modes/types.js';
import * as MODES from '../modes/builtIn.js';
import { isJson, json, named, type Reader } from './readers.js';

const modeNamed = named<(options: never) => Mode>(MODES);

type Choice = [name: unknown, options?: unknown];

const isOptions = (value: unknown): boolean =>
  isPlainObject(value) && !('id' in value) && !Object.keys(value).some((key) => key in MODES);

/** The modes in names, `[name, options]`, `{ id, options }`, `{ name: options }`, or a list of those. */
function choicesIn(value: unknown): Choice[] {
  if (typeof value === 'string') return (value.match(/[^\s,]+/g) ?? []).map((name) => [name]);
  if (Array.isArray(value)) {
    const isPair = value.length === 2 && typeof value[0] === 'string' && isOptions(value[1]);
    return isPair ? [[value[0], value[1]]] : value.flatMap(choicesIn);
  }
  if (!isPlainObject(value)) refuse('modes', 'names, or JSON like {"lives":{"count":2}}', value);
  if (!('id' in value)) return Object.entries(value).filter(([, options]) => options !== false);
  const { id, options, ...beside } = value;
  return [[id, options ?? beside]];
}

export const readModes: Reader<Mode[]> = (text, name) =>
  choicesIn(isJson(text) ? json(text, name) : text).map(([id, options]) =>
    // Cast: each mode checks its own options.
    modeNamed(id, 'A name in modes')((options === true ? {} : (options ?? {})) as never),
  );
