import type { Rules } from '../engine/types.js';
import type { Command, KeyBindings } from '../presets/types.js';
import { override } from '../store/mergeRules.js';

const DEFAULT_KEYS: KeyBindings = {
  up: ['ArrowUp', 'KeyW'],
  left: ['ArrowLeft', 'KeyA'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
  start: [' ', 'Enter'],
  pause: [' ', 'p'],
  restart: ['r'],
  faster: ['+'],
  slower: ['-'],
};

/** The keys in force: each command that has any, with its keys. */
export type Bindings = (readonly [Command, readonly string[]])[];

/** One name for a key, whether it was given by its place or by its character. */
export const keyName = (key: string): string =>
  key.replace(/^Key/, '').replace('Space', ' ').toLowerCase();

export function resolveBindings(
  speeds: Rules['speeds'],
  base: KeyBindings = DEFAULT_KEYS,
  own: KeyBindings = {},
): Bindings {
  // `start` applies only outside play, so it can share a key with any other command.
  const taken = Object.values({ ...own, start: [] }).flatMap((keys = []) => keys.map(keyName));
  // Cast: Object.entries forgets the type of the keys.
  return (Object.entries(override(base, own)) as Bindings)
    .map(([command, keys]): Bindings[number] => [
      command,
      own[command] || command === 'start'
        ? keys
        : keys.filter((key) => !taken.includes(keyName(key))),
    ])
    .filter(([command, keys]) => keys.length && (speeds || !/faster|slower/.test(command)));
}

/** The commands that a key press may mean. A key bound by its place wins over any by character. */
export function commandsFor(bindings: Bindings, { code, key }: KeyboardEvent): Command[] {
  const isNonLatin = /^[^ -~\p{sc=Latin}]$/u.test(key);
  const typed = keyName(isNonLatin ? code : key);
  const boundTo = (matches: (bound: string) => boolean): Command[] =>
    bindings.filter(([, keys]) => keys.some(matches)).map(([command]) => command);

  const byPlace = boundTo((bound) => bound === code && bound.startsWith('Key'));
  return byPlace.length
    ? byPlace
    : boundTo((bound) => bound === code || bound.toLowerCase() === typed);
}
