'use client';

import { forwardRef, type HTMLAttributes } from 'react';
import { useGameStore, useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';
import { CommandButton } from './CommandButton.js';

/** Pause and restart, and the other buttons that the rules and props in force call for. */
export const Controls = /* @__PURE__ */ forwardRef<HTMLDivElement, HTMLAttributes<HTMLDivElement>>(
  function Controls({ className, ...divProps }, ref) {
    const { messages, bindings, hasSound } = useView('<Controls>');
    const store = useGameStore('<Controls>');
    const status = useSnakeGame(({ game }) => game.status);
    const { speeds, peaceful } = useSnakeGame(({ game }) => game.rules);
    const isMuted = useSnakeGame((state) => state.isMuted);
    const isToolbar = useSnakeGame(({ options }) => options.preset?.layout === 'toolbar');
    const isPaused = status === 'paused';
    const isInPlay = isPaused || status === 'running';
    const canQuit = peaceful || bindings.some(([command]) => command === 'quit');

    return (
      <div {...divProps} {...part('controls', className)} ref={ref}>
        {isToolbar && (
          <CommandButton command="start" applies={!isInPlay}>
            {messages.start}
          </CommandButton>
        )}
        <CommandButton command="pause" applies={isInPlay} aria-pressed={isPaused}>
          {messages.pause}
        </CommandButton>
        {isToolbar && (
          <CommandButton command="pause" applies={isPaused}>
            {messages.resume}
          </CommandButton>
        )}
        <CommandButton command="restart">{messages.restart}</CommandButton>
        {speeds && <CommandButton command="slower">{messages.slower}</CommandButton>}
        {speeds && <CommandButton command="faster">{messages.faster}</CommandButton>}
        {canQuit && (
          <CommandButton command="quit" applies={isInPlay}>
            {messages.quit}
          </CommandButton>
        )}
        {hasSound && (
          <button
            {...part('button')}
            type="button"
            aria-pressed={isMuted}
            onClick={() => store.setState({ isMuted: !isMuted })}
          >
            {messages.mute}
          </button>
        )}
      </div>
    );
  },
);
