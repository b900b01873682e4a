// A story's code is written from the very element that it renders, so the two cannot disagree.
// Plain data spells itself. Everything else is given its spelling here.
import * as main from 'react-snake-kit';
import * as engine from 'react-snake-kit/engine';
import * as modes from 'react-snake-kit/modes';

/** The module that is being written. */
export interface Writer {
  /** The code for a value. */
  print: (value: unknown) => string;
  /** Imports a name, and returns it. */
  need: (name: string, from: string) => string;
  /** Puts statements above the component, once. */
  declare: (code: string) => void;
  /** Puts statements in the component, before it returns. */
  prepare: (code: string) => void;
}

type Spelling = (writer: Writer) => string;

const spellings = new WeakMap<object, Spelling>();

export const spellingOf = (value: object): Spelling | undefined => spellings.get(value);

/** Says how a value is written, and returns the value. */
export function spell<Value extends object>(value: Value, spelling: Spelling): Value {
  spellings.set(value, spelling);
  return value;
}

/** Calls a function of the package. The result is written as that call. */
export const call = <Given extends unknown[], Result extends object>(
  make: (...given: Given) => Result,
  ...given: Given
): Result => spell(make(...given), ({ print }) => `${print(make)}(${given.map(print).join()})`);

/** A field of a public value, which is written as `owner.field`. */
export const fieldOf = <Owner extends object, Key extends keyof Owner & string>(
  owner: Owner,
  key: Key,
): Owner[Key] & object => spell(Object(owner[key]), ({ print }) => `${print(owner)}.${key}`);

const ENTRIES = {
  'react-snake-kit': main,
  'react-snake-kit/engine': engine,
  'react-snake-kit/modes': modes,
};

for (const [entry, names] of Object.entries(ENTRIES)) {
  for (const [name, value] of Object.entries(names)) spell(value, ({ need }) => need(name, entry));
}
