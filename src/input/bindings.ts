import { DIRECTIONS, isDirection } from '../engine/geometry.js';
import type { Direction, Player } from '../engine/types.js';
import type { Command, KeyBindings } from '../store/commands.js';

const ARROWS: Record<Direction, string> = {
  up: 'ArrowUp',
  left: 'ArrowLeft',
  down: 'ArrowDown',
  right: 'ArrowRight',
};
const WASD: Record<Direction, string> = { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' };

const DEFAULT_KEYS: KeyBindings = {
  ...Object.fromEntries(DIRECTIONS.map((way) => [way, [ARROWS[way], WASD[way]]])),
  start: [' ', 'Enter'],
  pause: [' ', 'p'],
  restart: ['r'],
  faster: ['+'],
  slower: ['-'],
};

/** The keys in force for one command. */
export interface Binding {
  command: Command;
  keys: readonly string[];
  player: Player;
}

/** One name for a key, whether it was given by its place or by its character. */
export const keyName = (key: string): string =>
  key.replace(/^Key/, '').replace('Space', ' ').toLowerCase();

const toBindings = (keys: KeyBindings, player: Player = 0): Binding[] =>
  // Cast: Object.entries forgets the type of the keys.
  Object.entries(keys).flatMap(([command, given]) =>
    given ? { command: command as Command, keys: [given].flat(), player } : [],
  );

/** `bindings` without the keys of `claims`. `start` acts only outside play, so it can share any key. */
function yieldTo(claims: Binding[], bindings: Binding[]): Binding[] {
  const taken = claims.flatMap(({ command, keys }) =>
    command === 'start' ? [] : keys.map(keyName),
  );
  return bindings.map((binding) =>
    binding.command === 'start'
      ? binding
      : { ...binding, keys: binding.keys.filter((key) => !taken.includes(keyName(key))) },
  );
}

/** WASD go to the second player. If that leaves the first without a direction, it gets its arrow. */
function shareWithSecondPlayer(bindings: Binding[]): Binding[] {
  const second = toBindings(WASD, 1);
  const first = yieldTo(second, bindings).map(({ command, keys, player }) => ({
    command,
    keys: isDirection(command) && !keys.length ? [ARROWS[command]] : keys,
    player,
  }));
  return [...first, ...second];
}

export function resolveBindings(
  game: { hasSpeeds: boolean; hasTwoPlayers: boolean },
  base: KeyBindings = DEFAULT_KEYS,
  own: KeyBindings = {},
): Binding[] {
  const claims = toBindings(own);
  const kept = yieldTo(claims, toBindings(base));
  // A Map keeps each command in its first place, with its last keys.
  const merged = [...new Map([...kept, ...claims].map((one) => [one.command, one])).values()];
  return (game.hasTwoPlayers ? shareWithSecondPlayer(merged) : merged).filter(
    ({ command, keys }) =>
      keys.length && (game.hasSpeeds || (command !== 'faster' && command !== 'slower')),
  );
}

/** The bindings that a key press may mean. A key bound by its place wins over any by character. */
export function bindingsFor(bindings: Binding[], { code, key }: KeyboardEvent): Binding[] {
  const isNonLatin = /^[^ -~\p{sc=Latin}]$/u.test(key);
  const typed = keyName(isNonLatin ? code : key);
  const boundTo = (matches: (bound: string) => boolean): Binding[] =>
    bindings.filter(({ keys }) => keys.some(matches));

  const byPlace = boundTo((bound) => bound === code && bound.startsWith('Key'));
  return byPlace.length
    ? byPlace
    : boundTo((bound) => bound === code || bound.toLowerCase() === typed);
}
