import type { ReactNode } from 'react';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { canSend, type Command } from '../../store/commands.js';
import { COMMAND_ICONS } from '../pictures/icons.js';
import { useLook } from '../root/look.js';
import { Button, type ButtonProps } from './Button.js';

interface CommandButtonProps extends Omit<ButtonProps, 'label'> {
  command: Command;
  /** In place of the command's name. */
  children?: string | undefined;
}

export function CommandButton({ command, children, ...props }: CommandButtonProps): ReactNode {
  const { store } = useGame();
  const { messages } = useLook();
  const applies = useSnakeGame((state) => canSend(state, command));
  return (
    <Button
      label={children ?? messages[command]}
      icon={props.look ? undefined : COMMAND_ICONS[command]}
      data-command={command}
      // Not `disabled`, which would drop the focus that the button may hold.
      aria-disabled={!applies}
      onClick={() => store.getState().send(command)}
      {...props}
    />
  );
}
