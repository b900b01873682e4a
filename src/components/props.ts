// The one place where props are checked and normalised.
import type { HTMLAttributes } from 'react';
import type { BehaviourOptions } from '../behaviours/types.js';
import { isPlainObject, oneOf, refuse, type Check } from '../engine/checks.js';
import { checkModes } from '../engine/modeList.js';
import type { Mode } from '../engine/modes/types.js';
import type { Optional } from '../engine/types.js';
import type { Messages } from '../locales/types.js';
import { COMMANDS, type KeyBindings } from '../store/commands.js';
import type { GameStore, GameStoreOptions } from '../store/types.js';
import type { Theme } from '../themes/types.js';
import type { Pictures } from './pictures/types.js';

type Unset = null | false | undefined;

/** A list of modes may have gaps, as in `[isHard && mines()]`. */
export type ModeList = readonly (Mode | Unset)[];

/** Props as a host gives them: `null` and `false` mean the default, where they mean nothing else. */
export type Given<T> = { [Name in keyof T]?: (Name extends 'modes' ? ModeList : T[Name]) | Unset };

export type DivProps = Omit<HTMLAttributes<HTMLDivElement>, 'autoFocus' | 'nonce'>;

/** Looks and texts. All of them can change in play. */
export interface LookOptions {
  /** `'auto'` follows the host's `color-scheme`. Default: the preset's theme, or else `'auto'`. */
  theme: 'auto' | 'light' | 'dark' | Theme;
  /** Your own pictures, by part (`head`, `body`, `tail`, `wall`, `food`, `bonus`) or by kind. */
  pictures: Pictures;
  /** Texts in place of the English ones: `zhCN`, or any of your own. */
  messages: Optional<Messages>;
  /** Whether the snake glides between cells. Default: `true`, unless the preset steps. */
  smooth: boolean;
  /** For the built-in `<style>`, under a Content Security Policy. */
  nonce: string;
  /** `false` leaves the built-in styles out, for hosts that import `styles.css`. */
  injectStyles: boolean;
}

export interface PlayOptions extends GameStoreOptions, BehaviourOptions {
  /** A store from `createGameStore`, in place of `preset`, `rules`, `seed`, `position` and `modes`. */
  store: GameStore;
  /** Other keys for some commands, such as `{ pause: ['x'] }`. An empty list unbinds. */
  keys: KeyBindings;
}

const isUnset = (value: unknown): boolean =>
  value === undefined || value === null || value === false;

type AnyCheck = Check<unknown>;

const orDefault =
  (check: AnyCheck): AnyCheck =>
  (value, name) =>
    isUnset(value) ? undefined : check(value, name);

const such = (allowed: string, test: (value: unknown) => boolean): AnyCheck =>
  orDefault((value, name) => (test(value) ? value : refuse(name, allowed, value)));

const having = (allowed: string, method: string): AnyCheck =>
  such(allowed, (value) => typeof Reflect.get(Object(value), method) === 'function');

const toggle: AnyCheck = (value) =>
  value === undefined || value === null ? undefined : Boolean(value);
const aFunction = such('a function', (value) => typeof value === 'function');
const aString = such('text', (value) => typeof value === 'string');
const anObject = such('an object', isPlainObject);
/** The engine checks these, when the store is made. */
const forTheEngine = orDefault((value) => value);

/** An object without its unset fields, the rest of which are checked. */
const fields = (check: (value: unknown, name: string, key: string) => unknown): AnyCheck =>
  orDefault((value, name) => {
    if (!isPlainObject(value)) refuse(name, 'an object', value);
    const given = Object.entries(value).filter(([, field]) => !isUnset(field));
    return Object.fromEntries(
      given.map(([key, field]) => [key, check(field, `${name}.${key}`, key)]),
    );
  });

const keys = fields((value, name, command) => {
  oneOf(COMMANDS)(command, 'A command in keys');
  const isValid = [value].flat().every((key) => typeof key === 'string' && key !== '');
  return isValid ? value : refuse(name, "a key or a list of keys, such as ['x']", value);
});

export const modesIn = (modes: unknown, name: string): Mode[] =>
  checkModes(Array.isArray(modes) ? modes.filter((mode) => !isUnset(mode)) : modes || [], name);

const storage = having('false, or an object with getItem and setItem', 'getItem');

export const LOOK_CHECKS: Record<keyof LookOptions, AnyCheck> = {
  theme: such(
    "'auto', 'light', 'dark' or a theme object",
    (value) => isPlainObject(value) || value === 'auto' || value === 'light' || value === 'dark',
  ),
  pictures: fields((picture) => picture),
  messages: fields((text, name, key) => (key === 'modes' ? anObject : aString)(text, name)),
  smooth: toggle,
  nonce: aString,
  injectStyles: toggle,
};

export const PLAY_CHECKS: Record<keyof PlayOptions, AnyCheck> = {
  store: having('a store from createGameStore', 'getState'),
  preset: forTheEngine,
  rules: forTheEngine,
  seed: forTheEngine,
  position: forTheEngine,
  modes: orDefault(modesIn),
  keys,
  clock: orDefault(oneOf(['interval', 'manual'])),
  keyboard: orDefault(oneOf(['focus', 'page', 'off'])),
  paused: toggle,
  autoPause: toggle,
  autoFocus: toggle,
  storage: (value, name) => (value === false ? value : storage(value, name)),
  autopilot: such(
    'createAutopilot, or a function that makes a bot',
    (value) => typeof value === 'function',
  ),
  sound: having('the imported beeps, or what createSound makes', 'play'),
  onStart: aFunction,
  onEat: aFunction,
  onGameOver: aFunction,
  onStatusChange: aFunction,
};

/** Parts the props that have a check, normalised, from the rest. An error names the prop at fault. */
export function takeProps<Options, Props extends Given<Options>>(
  checks: Record<keyof Options, AnyCheck>,
  props: Props,
): [Optional<Options>, Omit<Props, keyof Options>] {
  const taken: Record<string, unknown> = {};
  const rest: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(props)) {
    // Casts: the checks see to the types of these, and Object.entries forgets the type of the keys.
    if (name in checks) taken[name] = checks[name as keyof Options](value, name);
    else rest[name] = value;
  }
  return [taken, rest] as [Optional<Options>, Omit<Props, keyof Options>];
}
