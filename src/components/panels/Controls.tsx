import type { ReactNode } from 'react';
import type { Command } from '../../presets/types.js';
import { part, type PartProps } from '../part.js';
import { useView } from '../root/view.js';
import { CommandButton } from './CommandButton.js';

/** Pause and restart, and the other buttons that the rules and props in force call for. */
export function Controls(props: PartProps): ReactNode {
  const { scene, sound: Sound } = useView('<Controls>');
  const { speeds, peaceful } = scene.game.rules;
  const commands: Command[] = [...(scene.options.preset?.buttons ?? ['pause', 'restart'])];
  if (speeds) commands.push('slower', 'faster');
  // A peaceful round has no other end.
  if (peaceful) commands.push('quit');
  return (
    <div {...part('controls', props)}>
      {[...new Set(commands)].map((command) => (
        <CommandButton
          key={command}
          command={command}
          aria-pressed={command === 'pause' ? scene.game.status === 'paused' : undefined}
        />
      ))}
      {Sound && <Sound />}
    </div>
  );
}
