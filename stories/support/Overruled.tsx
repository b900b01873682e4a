import type { ReactNode } from 'react';
import type { Args } from '../controls/controls';
import { modeNamesOf } from '../controls/props';

function reasonOf(args: Args): string | undefined {
  if (modeNamesOf(args).includes('stages'))
    return 'Stages lays its own boards, so the size and the maze that you choose do not apply.';
  if (args.maze !== 'default')
    return 'A maze sets the size of the board, so width and height do not apply.';
}

/** Says why some controls do nothing just now. */
export function Overruled({ args }: { args: Args }): ReactNode {
  const reason = reasonOf(args);
  return (
    reason && (
      <p className="hint" role="note">
        {reason}
      </p>
    )
  );
}
