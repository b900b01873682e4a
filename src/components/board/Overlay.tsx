'use client';

import { forwardRef, type HTMLAttributes, type ReactNode } from 'react';
import { hasEnded } from '../../engine/reducer.js';
import type { Status } from '../../engine/types.js';
import { currentScreen } from '../../store/commands.js';
import { useSnakeGame } from '../../store/context.js';
import type { GameStoreState } from '../../store/types.js';
import { CommandButton } from '../panels/CommandButton.js';
import { Instructions } from '../panels/Instructions.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';
import { figure, reasonFor } from '../text.js';

type Scene = Exclude<Status, 'running'> | 'welcome' | 'instructions' | 'demo';

function sceneOf(state: GameStoreState): Scene | null {
  const { game, bot, options } = state;
  if (bot) return 'demo';
  const isLeftToToolbar = options.preset?.layout === 'toolbar' && !hasEnded(game);
  return (
    currentScreen(state) ?? (game.status === 'running' || isLeftToToolbar ? null : game.status)
  );
}

function Result({ scene }: { scene: 'over' | 'won' }): ReactNode {
  const { messages } = useView('<Overlay>');
  const { game, isRecord, options } = useSnakeGame((state) => state);
  return (
    <>
      <b>{messages[scene]}</b>
      <p>
        {reasonFor(messages, game.cause)} {figure(messages, messages.score, game.score)}
      </p>
      {isRecord && <p {...part('record')}>{messages.record}</p>}
      {(isRecord || scene === 'won') && <i {...part('celebration')} />}
      {options.preset?.askAgain ? (
        <>
          <p>{messages.askAgain}</p>
          <CommandButton command="yes">{messages.yes}</CommandButton>
          <CommandButton command="no">{messages.no}</CommandButton>
        </>
      ) : (
        <CommandButton command="playAgain">{messages.playAgain}</CommandButton>
      )}
    </>
  );
}

function Prompt({ scene }: { scene: Exclude<Scene, 'over' | 'won'> }): ReactNode {
  const { messages } = useView('<Overlay>');
  const leadsOn = useSnakeGame(({ options, screen }) =>
    Boolean(options.preset?.screens?.[screen + 1]),
  );
  const hint = { ready: messages.readyHint, demo: messages.demoHint };
  return (
    <>
      {scene === 'ready' || scene === 'demo' ? <p>{hint[scene]}</p> : <b>{messages[scene]}</b>}
      {scene === 'instructions' && <Instructions />}
      <CommandButton command="start">
        {messages[scene === 'paused' ? 'resume' : leadsOn ? 'next' : 'start']}
      </CommandButton>
    </>
  );
}

/** What the player sees when the snake is not moving: a start, a pause, a result, a preset's screens. */
export const Overlay = /* @__PURE__ */ forwardRef<HTMLDivElement, HTMLAttributes<HTMLDivElement>>(
  function Overlay({ className, ...divProps }, ref) {
    useView('<Overlay>');
    const scene = useSnakeGame(sceneOf);
    // The card keeps to the half of the board that the head is not in.
    const isAtTop = useSnakeGame(
      ({ game, bot }) => !bot && game.status !== 'running' && game.head.y > game.rules.height / 2,
    );
    return (
      scene && (
        <div
          {...divProps}
          {...part('overlay', className)}
          data-scene={scene}
          data-side={isAtTop ? 'top' : 'bottom'}
          ref={ref}
        >
          <div {...part('card')}>
            {scene === 'over' || scene === 'won' ? (
              <Result scene={scene} />
            ) : (
              <Prompt scene={scene} />
            )}
          </div>
        </div>
      )
    );
  },
);
