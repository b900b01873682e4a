// What TypeScript tells some authors of modes, this tells all of them, and names the field at fault.
import {
  flag,
  integer,
  isPlainObject,
  listOf,
  nullable,
  number,
  oneOf,
  refuse,
  shape,
  text,
  type Check,
} from '../checks.js';
import type { ModeDefinition } from './types.js';

/** The longest emoji are families, of eleven code units. */
const MAX_EMOJI_LENGTH = 16;

const aFunction: Check<unknown> = (value, name) =>
  typeof value === 'function' ? value : refuse(name, 'a function', value);

const tableOf =
  <T>(check: Check<T>): Check<Record<string, T>> =>
  (value, name) => {
    if (!isPlainObject(value)) refuse(name, 'an object', value);
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [key, check(field, `${name}.${key}`)]),
    );
  };

const anyText = text(0, 100_000);
const checkShapes = listOf(
  shape({
    d: anyText,
    color: anyText,
    line: nullable(number(0, 100)),
    opacity: nullable(number(0, 1)),
  }),
  0,
  1000,
);

const checkPicture: Check<unknown> = (value, name) => {
  if (Array.isArray(value)) return checkShapes(value, name);
  const isEmoji =
    typeof value === 'string' && value.length <= MAX_EMOJI_LENGTH && !/\.\w/.test(value);
  return isEmoji
    ? value
    : refuse(name, "an emoji or a list of shapes (an image goes in the game's pictures)", value);
};

const checkPictures = tableOf(checkPicture);

const checkTexts: Check<unknown> = (value, name) => {
  const languages = tableOf((texts) => texts)(value, name);
  if (!languages.en) refuse(name, 'by language, with en among them', value);
  return tableOf(tableOf(anyText))(languages, name);
};

const FIELDS: Record<Exclude<keyof ModeDefinition<unknown, unknown>, 'id'>, Check<unknown>> = {
  version: integer(1, 1000),
  options: tableOf(aFunction),
  defaults: tableOf((value) => value),
  refuses: tableOf(anyText),
  ownFood: flag,
  secondSnake: oneOf(['person', 'computer']),
  sight: number(1, 200),
  texts: checkTexts,
  pictures: (value, name) => (typeof value === 'function' ? value : checkPictures(value, name)),
  sounds: tableOf(listOf(number(1, 20_000), 0, 32)),
  state: aFunction,
  board: aFunction,
  lowersScore: aFunction,
  steer: aFunction,
  figures: aFunction,
  setup: aFunction,
  meet: aFunction,
  onTake: aFunction,
  afterMeal: aFunction,
  onCrash: aFunction,
  onRelay: aFunction,
  afterMove: aFunction,
  onExpire: aFunction,
  afterTick: aFunction,
  onFood: aFunction,
};

export function checkDefinition({ id, ...fields }: Record<string, unknown>): void {
  if (typeof id !== 'string' || !/^[\w.-]{1,40}$/.test(id)) {
    refuse("A mode's id", 'up to 40 letters, digits, dots and dashes', id);
  }
  for (const [key, value] of Object.entries(fields)) {
    // Cast: Object.keys forgets the type of the keys.
    const field = oneOf(Object.keys(FIELDS) as (keyof typeof FIELDS)[])(
      key,
      `A field of the mode ${id}`,
    );
    if (value !== undefined) FIELDS[field](value, `${id}.${field}`);
  }
  for (const key of Object.keys(fields.defaults ?? {})) {
    if (!Object.hasOwn(fields.options ?? {}, key))
      refuse(`${id}.options.${key}`, 'a check', undefined);
  }
}
