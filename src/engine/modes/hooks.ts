import { modeFailure } from '../modeList.js';
import { withEditor, type Session } from './editor.js';
import type { HookDetails, Round } from './types.js';

/** Runs some of a mode's code. If that fails, the error names the mode. */
export function asMode<T>(id: string, hook: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw modeFailure(id, hook, cause);
  }
}

/** The same, for code that gets the editor. */
export function runAs<T>(
  session: Session,
  index: number,
  hook: string,
  work: (round: Round<unknown, unknown>) => T,
): T {
  return asMode(session.modes[index]!.id, hook, () => withEditor(session, index, work));
}

/**
 * Calls one hook of every mode, in the order of the list. `details` is asked for each of them, since
 * an earlier mode may have changed things, and gives `null` if nothing is left to tell.
 */
export function callHooks<Name extends keyof HookDetails>(
  session: Session,
  name: Name,
  details: () => HookDetails[Name] | null,
): void {
  for (let index = 0; index < session.modes.length; index++) {
    const { definition } = session.modes[index]!;
    // Cast: TypeScript cannot see that the hook and the details have the same name.
    const hook = definition[name] as ((round: unknown, details: unknown) => void) | undefined;
    const told = hook ? details() : null;
    if (told !== null) runAs(session, index, name, (round) => hook!(round, told));
  }
}
