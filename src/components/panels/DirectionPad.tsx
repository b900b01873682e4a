import type { ReactNode } from 'react';
import { DIRECTIONS } from '../../engine/geometry.js';
import { part, type PartProps } from '../part.js';
import { useView } from '../root/view.js';
import { keyLabel } from '../text.js';
import { CommandButton } from './CommandButton.js';

/** Four buttons that steer. They show where the pointer is coarse, as a finger is. */
export function DirectionPad(props: PartProps): ReactNode {
  const { messages, scene } = useView('<DirectionPad>');
  const { send } = scene;
  return (
    <div {...part('pad', props)}>
      {DIRECTIONS.toReversed().map((direction) => (
        <CommandButton
          key={direction}
          command={direction}
          aria-label={messages[direction]}
          // A finger turns as it lands. A click with no press behind it came from a key or a reader.
          onPointerDown={() => send(direction)}
          onClick={({ detail }) => detail || send(direction)}
        >
          {keyLabel(`Arrow${direction}`, messages)}
        </CommandButton>
      ))}
    </div>
  );
}
