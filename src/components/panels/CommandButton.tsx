import type { ComponentProps, ReactNode } from 'react';
import type { Command } from '../../presets/types.js';
import { meaningOf } from '../../store/commands.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';

export function CommandButton({
  command,
  ...props
}: ComponentProps<'button'> & { command: Command }): ReactNode {
  const { scene, messages } = useView();
  return (
    <button
      type="button"
      // Not `disabled`, which would drop the focus that the button may hold.
      aria-disabled={!meaningOf(scene, command)}
      onClick={() => scene.send(command)}
      {...part('button', props)}
    >
      {props.children ?? messages[command]}
    </button>
  );
}
