'use client';

import type { ButtonHTMLAttributes, ReactNode } from 'react';
import type { Command } from '../../presets/types.js';
import { useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';

interface CommandButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  command: Command;
  applies?: boolean;
}

export function CommandButton({
  command,
  applies = true,
  ...buttonProps
}: CommandButtonProps): ReactNode {
  const send = useSnakeGame((state) => state.send);
  const isHeld = useSnakeGame((state) => state.isHeld);
  return (
    <button
      {...part('button')}
      type="button"
      // Not `disabled`, which would drop the focus that the button may hold.
      aria-disabled={!applies || (isHeld && command !== 'restart')}
      onClick={() => applies && send(command)}
      {...buttonProps}
    />
  );
}
