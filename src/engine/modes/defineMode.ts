import { integer, refuse, shape } from '../checks.js';
import type { Optional } from '../types.js';
import { frozenJson } from './json.js';
import { referee } from './referee.js';
import type { Mode, ModeDefinition } from './types.js';

/** Makes a way to play. Call what it returns, with any options, for the `modes` of a game. */
export function defineMode<Options extends object = Record<never, never>, State = null>(
  definition: ModeDefinition<Options, State>,
): (options?: Optional<Options>) => Mode {
  const { id, defaults } = definition;
  if (typeof id !== 'string' || !/^[\w.-]{1,40}$/.test(id)) {
    refuse("A mode's id", 'up to 40 letters, digits, dots and dashes', id);
  }
  const version = integer(1, 1000)(definition.version ?? 1, `${id}.version`);
  // Cast: a mode without checks has no options.
  const checkOptions = shape(definition.options ?? ({} as never), defaults);

  const withOptions = (options: unknown): Mode => ({
    id,
    version,
    options: frozenJson(checkOptions(options ?? {}, id), `The options of ${id}`),
    // Cast: its hooks only ever get the options that were checked here, and its own state.
    definition: definition as unknown as Mode['definition'],
    withOptions,
    referee,
  });
  return withOptions;
}
