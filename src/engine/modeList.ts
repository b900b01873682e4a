// All that the core knows of modes. The code that runs them comes with each mode, as its referee.
import { listOf, messageOf, refuse, type Check } from './checks.js';
import type { Mode, ModeName, Referee } from './modes/types.js';

const MAX_MODES = 32;

const isMode = (value: unknown): value is Mode =>
  typeof value === 'object' && value !== null && 'referee' in value;

const checkMode: Check<Mode> = (value, name) =>
  isMode(value) ? value : refuse(name, 'a mode that was called, such as portals()', value);

export const checkModes: Check<Mode[]> = listOf(checkMode, 0, MAX_MODES);

export const refereeOf = (modes: readonly Mode[]): Referee | undefined => modes[0]?.referee;

export const modeFailure = (id: string, hook: string, cause: unknown): Error =>
  new Error(`The mode "${id}" failed in ${hook}: ${messageOf(cause)}`, { cause });

/** What tells one list of modes from another, as replays and the keys of best scores hold it. */
export const namesOf = (modes: readonly ModeName[]): [string, number, unknown][] =>
  modes.map(({ id, version, options }) => [id, version, options]);

/** The code for a mode that a state or a replay names. */
export function findMode(known: readonly Mode[], { id, version }: ModeName): Mode {
  const mode = known.find((mode) => mode.id === id && mode.version === version);
  if (!mode)
    throw new Error(`The game needs the mode "${id}", version ${version}: it was not given.`);
  return mode;
}
