import type { ReactNode } from 'react';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import type { Command } from '../../store/commands.js';
import { part, type PartProps } from '../part.js';
import { COMMAND_ICONS } from '../pictures/icons.js';
import { CommandButton } from './CommandButton.js';

/** Pause and restart, and the other buttons that the rules and props in force call for. */
export function Controls(props: PartProps): ReactNode {
  const { preset, sound, setSlot } = useGame('<Controls>');
  const { speeds, peaceful } = useSnakeGame(({ game }) => game.rules);
  const isPaused = useSnakeGame(({ game }) => game.status === 'paused');
  const commands = new Set<Command>(preset?.buttons ?? ['pause', 'restart']);
  if (speeds) commands.add('slower').add('faster');
  // A peaceful round has no other end.
  if (peaceful) commands.add('quit');

  return (
    <div {...part('controls', props)}>
      <span className="rsk-slot" ref={setSlot} />
      {sound && <sound.MuteButton />}
      {[...commands].map((command) => (
        <CommandButton
          key={command}
          command={command}
          {...(command === 'pause' && {
            'aria-pressed': isPaused,
            icon: COMMAND_ICONS[isPaused ? 'start' : 'pause'],
          })}
        />
      ))}
    </div>
  );
}
