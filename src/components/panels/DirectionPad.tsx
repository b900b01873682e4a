'use client';

import { forwardRef, type HTMLAttributes } from 'react';
import type { Direction } from '../../engine/types.js';
import { useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';
import { CommandButton } from './CommandButton.js';

const ARROWS: Record<Direction, string> = { up: '↑', left: '←', down: '↓', right: '→' };

/** Four buttons that steer. They show where the pointer is coarse, as a finger is. */
export const DirectionPad = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  HTMLAttributes<HTMLDivElement>
>(function DirectionPad({ className, ...divProps }, ref) {
  const { messages } = useView('<DirectionPad>');
  const send = useSnakeGame((state) => state.send);
  return (
    <div
      role="group"
      aria-label={messages.steer}
      {...divProps}
      {...part('pad', className)}
      ref={ref}
    >
      {(['up', 'left', 'down', 'right'] as const).map((direction) => (
        <CommandButton
          key={direction}
          command={direction}
          aria-label={messages[direction]}
          // A finger turns as it lands. A click with no press behind it came from a key or a reader.
          onPointerDown={() => send(direction)}
          onClick={({ detail }) => detail || send(direction)}
        >
          {ARROWS[direction]}
        </CommandButton>
      ))}
    </div>
  );
});
