import type { ComponentProps, ReactNode } from 'react';
import type { Command } from '../../presets/types.js';
import { meaningOf } from '../../store/commands.js';
import { useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';

export function CommandButton({
  command,
  ...props
}: ComponentProps<'button'> & { command: Command }): ReactNode {
  const send = useSnakeGame((state) => state.send);
  const label = useView().messages[command];
  return (
    <button
      type="button"
      // Not `disabled`, which would drop the focus that the button may hold.
      aria-disabled={useSnakeGame((state) => !meaningOf(state, command))}
      onClick={() => send(command)}
      {...part('button', props)}
    >
      {props.children ?? label}
    </button>
  );
}
