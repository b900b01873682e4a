import { shape } from '../checks.js';
import type { Optional } from '../types.js';
import { checkDefinition } from './checkDefinition.js';
import { frozenJson } from './json.js';
import { referee } from './referee.js';
import type { Mode, ModeDefinition } from './types.js';

/** Makes a way to play. Call what it returns, with any options, for the `modes` of a game. */
export function defineMode<Options extends object = Record<never, never>, State = null>(
  definition: ModeDefinition<Options, State>,
): (options?: Optional<Options>) => Mode {
  checkDefinition({ ...definition });
  const { id, version = 1, defaults } = definition;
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
