import { useRef, type ReactNode } from 'react';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { hasTwoPlayers, isSteering } from '../../store/selectors.js';
import { part, type PartProps } from '../part.js';
import { useLook } from '../root/look.js';
import { CommandButton } from './CommandButton.js';

const ARROWS = ['up', 'left', 'down', 'right'] as const;

/** Four buttons that steer. They show where the pointer is coarse, as a finger is. */
export function DirectionPad(props: PartProps): ReactNode {
  const { store } = useGame('<DirectionPad>');
  const { messages } = useLook();
  const isSteered = useSnakeGame(isSteering);
  const hasTurned = useRef(false);
  // Two players swipe, each on their own half.
  if (useSnakeGame(({ game }) => hasTwoPlayers(game))) return null;

  return (
    <div {...part('pad', props)} data-steered={isSteered || undefined}>
      {ARROWS.map((direction) => (
        <CommandButton
          key={direction}
          command={direction}
          aria-label={messages[direction]}
          // In play a finger turns as it lands. Otherwise it may be scrolling, so only a tap counts.
          onPointerDownCapture={() => {
            hasTurned.current = isSteering(store.getState()) && store.getState().send(direction);
          }}
          // A click with no press behind it came from a key or a screen reader.
          onClick={({ detail }) =>
            (detail && hasTurned.current) || store.getState().send(direction)
          }
        />
      ))}
    </div>
  );
}
